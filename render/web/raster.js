// The signature and the header chunk of a PNG take this many bytes.
const PNG_HEADER_SIZE = 33;

/**
 * @param {Uint8Array<ArrayBuffer>} bytes These are what `render/plain/png_by_browser.cpp` writes.
 * @returns {Promise<Blob | null>} This is a PNG, unless the browser cannot make one so large.
 */
export async function rasterised(bytes) {
  const lineEnd = bytes.indexOf('\n'.charCodeAt(0));
  /** @type {{width: number, height: number, resolution: number[]}} */
  const { width, height, resolution } = JSON.parse(new TextDecoder().decode(bytes.subarray(0, lineEnd)));
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([bytes.subarray(lineEnd + 1)], { type: 'image/svg+xml' }));
  try {
    await image.decode();
    const canvas = new OffscreenCanvas(width, height);
    canvas.getContext('2d')?.drawImage(image, 0, 0, width, height);
    const png = await canvas.convertToBlob();
    return new Blob([png.slice(0, PNG_HEADER_SIZE), Uint8Array.from(resolution), png.slice(PNG_HEADER_SIZE)]);
  } catch {
    return null;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
