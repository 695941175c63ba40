// Courses for the tests, in the form that a file picker takes.

export function file(name, text) {
  return { name, mimeType: "text/plain", buffer: Buffer.from(text) };
}

/** A run that the throttle alone finishes in a few seconds. */
export function dash(title = "Dash") {
  const lines = [`course "${title}"`, "stage beach time=60 traffic=0", "theme palm-strand"];
  return file("dash.course", [...lines, "straight 200", "goal"].join("\n"));
}
