// Runs on every page: keeps the learner's token, installs the styles, and follows links without a reload.

const TOKEN_KEY = "durak-trainer.token";
let chooseLanguage;
let unsavedToken;

export default function ({ data, setStateValue, setTriggerValue }) {
  chooseLanguage = (lang) => setTriggerValue("lang", lang);
  if (!data.css) return;
  dress(data);
  document.addEventListener("click", onClick);
  document.addEventListener("keydown", onInput);
  document.addEventListener("pointerdown", onInput);
  setStateValue("browser", { token: token(), lang: language() });
}

function token() {
  const bytes = crypto.getRandomValues(new Uint8Array(32));
  unsavedToken ??= Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  try {
    if (!/^[0-9a-f]{64}$/.test(localStorage.getItem(TOKEN_KEY))) localStorage.setItem(TOKEN_KEY, unsavedToken);
    return localStorage.getItem(TOKEN_KEY);
  } catch {
    return unsavedToken; // storage is switched off: progress lasts as long as the tab
  }
}

function language() {
  return navigator.languages.map((tag) => tag.slice(0, 2)).find((lang) => lang === "en" || lang === "ru");
}

function dress({ css, icon }) {
  document.getElementById("dt-style")?.remove();
  document.head.append(Object.assign(document.createElement("style"), { id: "dt-style", textContent: css }));
  document.querySelector("link[rel~=icon]").href = icon;
}

// When a key has led to another page and the focus is gone, it moves to the next thing to do there.
const refocus = new MutationObserver(() => {
  if (document.activeElement === document.body) document.querySelector("a.dt-primary")?.focus({ preventScroll: true });
});

function onInput({ key }) {
  if (document.documentElement.toggleAttribute("data-keyboard", key === "Enter" || key === " ")) {
    refocus.observe(document.body, { childList: true, subtree: true });
  } else refocus.disconnect();
}

function onClick(event) {
  // The composed path reaches into components, so their links work the same way.
  const target = event.composedPath().find((node) => node.matches?.("a[href], [data-lang], [data-copied]"));
  if (!target || event.defaultPrevented) return;
  if (target.matches(".dt-bar [data-lang]")) chooseLanguage(target.dataset.lang);
  else if (target.dataset.copied) copy(target);
  else if (isRoute(target) && !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey)) {
    event.preventDefault();
    open(target.href);
  }
}

function isRoute(anchor) {
  return /^[a-z]+([?#]|$)/.test(anchor.getAttribute("href") ?? "") && anchor.target !== "_blank";
}

function open(address) {
  if (!document.querySelector("[data-test-connection-state=CONNECTED]")) return location.assign(address);
  if (address !== location.href) history.pushState({}, "", address);
  // Streamlit takes this for the Back button, and runs whichever page the address now names.
  dispatchEvent(new PopStateEvent("popstate"));
  document.querySelector("[data-testid=stMain]").scrollTo(0, 0);
}

function copy(button) {
  // The clipboard API needs HTTPS, which a classroom network does not have.
  getSelection().selectAllChildren(button.previousElementSibling);
  if (!document.execCommand("copy")) return;
  button.dataset.label ??= button.textContent;
  button.textContent = button.dataset.copied;
  setTimeout(() => (button.textContent = button.dataset.label), 2000);
}
