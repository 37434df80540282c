#!/usr/bin/env node
import { launch } from "./launch.js";

launch(__dirname).main(process.argv.slice(2));
