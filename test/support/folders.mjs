import { chmodSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";

/** A new folder in `parent` that lasts for one test. Each file is its content, `{ symlink }` or `{ executable }`. */
export function folderIn(t, parent, files = {}, prefix = "test-") {
  mkdirSync(parent, { recursive: true });
  const directory = realpathSync(mkdtempSync(path.join(parent, prefix)));
  t.teardown(() => rmSync(directory, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(directory, name);
    mkdirSync(path.dirname(file), { recursive: true });
    if (content.symlink) symlinkSync(path.relative(path.dirname(file), path.join(directory, content.symlink)), file);
    else writeFileSync(file, content.executable ?? content);
    if (content.executable) chmodSync(file, 0o700);
  }
  return directory;
}
