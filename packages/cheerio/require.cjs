// Node loads the module either way. This file is here so that TypeScript can have types for `require`.
module.exports = require("./dist/node.js");
