// Files on their way in and out, as base64 in JSON.

import { h } from "./dom.js";

const MOST_BYTES = 20 * 2 ** 20; // of all the files chosen at once; trainer/web/posts.py allows for this

/**
 * A file that is too large goes without its content, and the page says why.
 * @param {File[]} files
 * @param {number} limit
 */
export function readFiles(files, limit) {
  let room = MOST_BYTES;
  return Promise.all(
    files.map(async (file) => {
      const own = Math.min(limit, room);
      if (file.size <= own) room -= file.size;
      return { name: file.name, size: file.size, limit: own, content: file.size <= own ? await encoded(file) : null };
    }),
  );
}

/**
 * @param {File} file
 * @returns {Promise<string>}
 */
function encoded(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.readAsDataURL(file);
  });
}

/** @param {{name: string, type: string, content: string}} file */
export function save({ name, type, content }) {
  const bytes = Uint8Array.from(atob(content), (character) => character.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([bytes], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
