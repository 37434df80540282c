#!/usr/bin/env node
import { Launcher } from "./launch.js";

new Launcher(__dirname, require).main(process.argv.slice(2));
