// The functions of gl/api.h, in WebGL 2. Where C has a number for an object, WebGL has the object.

/** @typedef {(...values: number[]) => unknown} Call */

/** These take only numbers, in the same order. */
const PLAIN = /** @type {const} */ ([
  "activeTexture",
  "blendFunc",
  "clear",
  "disable",
  "drawArraysInstanced",
  "enable",
  "enableVertexAttribArray",
  "getError",
  "texParameteri",
  "texStorage3D",
  "vertexAttribDivisor",
  "vertexAttribIPointer",
  "vertexAttribPointer",
  "viewport",
]);

/**
 * @param {Pick<import("./machine.js").Machine, "view" | "text">} machine
 * @param {() => WebGL2RenderingContext} context
 * @returns {Record<string, Call>}
 */
export function glImportsFor(machine, context) {
  /** @type {any[]} */
  const objects = [null];
  /** @type {WebGL2RenderingContext} */
  let gl;
  const name = (/** @type {unknown} */ object) => objects.push(object) - 1;
  /** @type {(count: number, pointer: number) => Uint32Array} */
  const names = (count, pointer) => machine.view(Uint32Array, pointer, count);
  /** @type {(count: number, pointer: number, create: () => unknown) => void} */
  const generate = (count, pointer, create) =>
    names(count, pointer).set(Array.from({ length: count }, () => name(create())));

  /** @type {Record<string, Call>} */
  const calls = {
    attachShader: (program, shader) => gl.attachShader(objects[program], objects[shader]),
    bindBuffer: (target, buffer) => gl.bindBuffer(target, objects[buffer]),
    bindTexture: (target, texture) => gl.bindTexture(target, objects[texture]),
    bufferData: (target, size, data, usage) =>
      gl.bufferData(target, machine.view(Uint8Array, data, size), usage),
    compileShader: (shader) => gl.compileShader(objects[shader]),
    createProgram: () => name(gl.createProgram()),
    createShader: (type) => name(gl.createShader(type)),
    deleteTextures: (count, pointer) =>
      names(count, pointer).forEach((texture) => gl.deleteTexture(objects[texture])),
    genBuffers: (count, pointer) => generate(count, pointer, () => gl.createBuffer()),
    genTextures: (count, pointer) => generate(count, pointer, () => gl.createTexture()),
    getProgramiv: (program, what, answer) =>
      names(1, answer).set([Number(gl.getProgramParameter(objects[program], what))]),
    getUniformLocation: (program, text) =>
      name(gl.getUniformLocation(objects[program], machine.text(text))),
    linkProgram: (program) => gl.linkProgram(objects[program]),
    shaderSource: (shader, count, texts) =>
      gl.shaderSource(
        objects[shader],
        Array.from(names(count, texts), (text) => machine.text(text)).join(""),
      ),
    texSubImage3D: (target, level, x, y, layer, width, height, layers, format, type, texels) => {
      const size = width * height * layers * (format === gl.RG ? 2 : 4);
      const bytes = machine.view(Uint8Array, texels, size);
      gl.texSubImage3D(target, level, x, y, layer, width, height, layers, format, type, bytes);
    },
    uniform1i: (location, value) => gl.uniform1i(objects[location], value),
    uniform2f: (location, x, y) => gl.uniform2f(objects[location], x, y),
    useProgram: (program) => gl.useProgram(objects[program]),
  };
  for (const method of PLAIN) {
    calls[method] = (...values) => Reflect.apply(gl[method], gl, values);
  }

  // A context can be lost in mid-frame, and its missing objects would then make calls throw.
  return Object.fromEntries(
    Object.entries(calls).map(([method, call]) => [
      `gl${method[0].toUpperCase()}${method.slice(1)}`,
      (/** @type {number[]} */ ...values) => {
        gl = context();
        return gl.isContextLost() ? 0 : call(...values);
      },
    ]),
  );
}
