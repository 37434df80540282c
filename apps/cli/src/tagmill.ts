#!/usr/bin/env node
import { launch } from "./launch.js";

launch(__dirname, process.argv[2]).main(process.argv.slice(2));
