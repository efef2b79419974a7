const CSS_PIXELS_PER_INCH = 96;

/**
 * @param {Uint8Array<ArrayBuffer>} svg
 * @param {number} dpi
 * @returns {Promise<Blob | null>} This is a PNG, unless the browser cannot make one so large.
 */
export async function rasterised(svg, dpi) {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' }));
  try {
    await image.decode();
    const [width, height] = [image.naturalWidth, image.naturalHeight].map((length) =>
      Math.round((length * dpi) / CSS_PIXELS_PER_INCH),
    );
    const canvas = new OffscreenCanvas(width, height);
    canvas.getContext('2d')?.drawImage(image, 0, 0, width, height);
    return await canvas.convertToBlob();
  } catch {
    return null;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
