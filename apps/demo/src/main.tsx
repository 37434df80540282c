import { createRoot } from "react-dom/client";
import { App } from "./shell/app.js";
import "./styles/theme.css";
import "./styles/shell.css";
import "./styles/controls.css";
import "./styles/editor.css";
import "./styles/lists.css";
import "./styles/article.css";
import "./styles/views.css";

createRoot(document.getElementById("root") as HTMLElement).render(<App />);
