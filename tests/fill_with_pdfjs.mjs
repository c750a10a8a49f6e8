// node fill_with_pdfjs.mjs PDFJS_FOLDER IN.pdf OUT.pdf '{"field": value}'
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [folder, source, target, changes] = process.argv.slice(2);
const pdfjs = await import(pathToFileURL(`${folder}/legacy/build/pdf.mjs`));
const pdf = await pdfjs.getDocument({ data: new Uint8Array(readFileSync(source)) }).promise;
const fields = await pdf.getFieldObjects();
for (const [name, value] of Object.entries(JSON.parse(changes))) {
  for (const widget of fields[name].filter((each) => each.type)) {
    const chosen = widget.type === "radiobutton" ? widget.exportValues === value : value;
    pdf.annotationStorage.setValue(widget.id, { value: chosen });
  }
}
writeFileSync(target, await pdf.saveDocument());
