// Prints the source of the `pyscript` Python package, by file name.
import stdlib from "../../../node_modules/@pyscript/core/src/stdlib/pyscript.js";

console.log(JSON.stringify(stdlib.pyscript));
