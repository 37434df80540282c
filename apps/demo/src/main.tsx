import { createRoot } from "react-dom/client";
import { acceptPastesAndDrops } from "./opening/paste-and-drop.js";
import { App } from "./shell/app.js";
import { followLinks } from "./workspace/address.js";
import { keepWorkspace } from "./workspace/keeping.js";
import "./styles/theme.css";
import "./styles/shell.css";
import "./styles/controls.css";
import "./styles/editor.css";
import "./styles/lists.css";
import "./styles/article.css";
import "./styles/views.css";
import "./styles/pick.css";
import "./styles/touch.css";

// What was kept comes first, so that Undo leads back to it from a link.
void keepWorkspace().then(() => {
  followLinks();
  acceptPastesAndDrops();
  createRoot(document.getElementById("root") as HTMLElement).render(<App />);
});
