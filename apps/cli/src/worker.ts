import { Launcher } from "./launch.js";

new Launcher(__dirname, require).require("./work.js");
