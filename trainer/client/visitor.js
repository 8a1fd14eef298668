// Who is here. It goes with every request, so the server needs no session.

const TOKEN_KEY = "durak-trainer.token";

/** The address of the app, under which every route lies. */
export const BASE = new URL(".", location.href).href;

/** @param {number} bytes */
const randomHex = (bytes) =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => byte.toString(16).padStart(2, "0")).join("");

const tab = randomHex(12);
let token = randomHex(32);

// The token waits in local storage only until the server's cookie is known to hold it.
try {
  const stored = localStorage.getItem(TOKEN_KEY) ?? "";
  if (/^[0-9a-f]{64}$/.test(stored)) token = stored;
  else localStorage.setItem(TOKEN_KEY, token);
} catch {
  // Storage is switched off.
}

/** The server sets its cookie, or renews it. If that fails, the next visit tries again. */
export function renewCookie() {
  fetch(`${BASE}cookie`, { method: "POST", headers: { "X-Token": token } })
    .then((response) => response.json())
    .then((hadCookie) => hadCookie && localStorage.removeItem(TOKEN_KEY))
    .catch(() => {});
}

export const visitor = () => ({
  token,
  lang: navigator.languages.map((tag) => tag.slice(0, 2)).find((lang) => lang === "en" || lang === "ru") ?? "en",
  utcOffset: -new Date().getTimezoneOffset(),
  zone: Intl.DateTimeFormat().resolvedOptions().timeZone,
  base: BASE,
  tab,
});
