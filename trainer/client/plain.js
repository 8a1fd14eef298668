// The plain page: the client with nothing around it. `plain?at=ADDRESS` stands in for any other address.

import { start } from "./app.js";
import { createLine } from "./line.js";
import { BASE } from "./visitor.js";

if (location.pathname.endsWith("/plain")) {
  history.replaceState({}, "", BASE + (new URLSearchParams(location.search).get("at") ?? ""));
}
start(createLine);
