// Who is here. It goes with every request, so the server needs no session.

const TOKEN_KEY = "durak-trainer.token";

/** The address of the app, under which every route lies. */
export const BASE = new URL(".", location.href).href;

/** @param {number} bytes */
const randomHex = (bytes) =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => byte.toString(16).padStart(2, "0")).join("");

const [unsavedToken, tab] = [randomHex(32), randomHex(12)];

function token() {
  try {
    if (!/^[0-9a-f]{64}$/.test(localStorage.getItem(TOKEN_KEY) ?? "")) localStorage.setItem(TOKEN_KEY, unsavedToken);
    return localStorage.getItem(TOKEN_KEY);
  } catch {
    return unsavedToken; // storage is switched off: progress lasts as long as the tab
  }
}

export const visitor = () => ({
  token: token(),
  lang: navigator.languages.map((tag) => tag.slice(0, 2)).find((lang) => lang === "en" || lang === "ru") ?? "en",
  utcOffset: -new Date().getTimezoneOffset(),
  base: BASE,
  tab,
});
