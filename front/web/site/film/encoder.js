// Pictures and sound to an MP4 file. It is a download of its own, fetched for the first film.

import {
  AudioSample,
  AudioSampleSource,
  BufferTarget,
  getFirstEncodableAudioCodec,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  QUALITY_HIGH,
  VideoSample,
  VideoSampleSource,
} from "mediabunny";

/** @typedef {Record<"width" | "height" | "frameRate" | "sampleRate", number>} Format */

/**
 * Returns nothing if this browser cannot encode both. Codecs are in order of how widely they play.
 * @param {Format} format
 */
export async function openEncoder({ width, height, frameRate, sampleRate }) {
  const quality = QUALITY_HIGH;
  const stereo = { numberOfChannels: 2, sampleRate };
  const [videoCodec, audioCodec] = await Promise.all([
    getFirstEncodableVideoCodec(["avc", "vp9", "av1"], { width, height, quality }),
    getFirstEncodableAudioCodec(["aac", "opus"], { ...stereo, quality }),
  ]);
  if (videoCodec === null || audioCodec === null) {
    return undefined;
  }
  const video = new VideoSampleSource({ codec: videoCodec, quality });
  const audio = new AudioSampleSource({ codec: audioCodec, quality });
  const output = new Output({ format: new Mp4OutputFormat(), target: new BufferTarget() });
  output.addVideoTrack(video, { frameRate });
  output.addAudioTrack(audio);
  await output.start();

  return {
    /**
     * Settles when there is room for the next.
     * @param {number} frame
     * @param {HTMLCanvasElement} picture
     * @param {Float32Array} sound Pairs of left and right.
     */
    async add(frame, picture, sound) {
      const timestamp = frame / frameRate;
      const seen = new VideoSample(picture, { timestamp, duration: 1 / frameRate });
      const heard = new AudioSample({ data: sound, format: "f32", ...stereo, timestamp });
      try {
        await Promise.all([video.add(seen), audio.add(heard)]);
      } finally {
        seen.close();
        heard.close();
      }
    },

    async finish() {
      await output.finalize();
      return /** @type {ArrayBuffer} */ (output.target.buffer);
    },

    async release() {
      if (output.state === "started") {
        await output.cancel();
      }
    },
  };
}
