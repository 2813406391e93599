// A Tiled extension that runs "gridkit check" whenever a map or a tileset is
// saved, and lists the findings in the Issues view. It needs Tiled 1.8 or later.
// To install it, see docs/tiled-extension.md.

/**
 * One line of the Issues view.
 * @typedef {object} Issue
 * @property {boolean} isError
 * @property {string} text
 * @property {string} [file] the absolute path of the map
 * @property {string} [object] the id of the object at fault
 * @property {{x: number, y: number}} [cell]
 */

// All of Tiled's scripts share one scope, so this one adds a single name to it.
var gridkit = (function () {
  "use strict";

  /** How long Tiled waits for a check, in milliseconds. It cannot draw meanwhile. */
  const TIMEOUT = 30000;

  /** @type {string[]} The texts that this script has put in the Issues view. */
  let listed = [];

  /**
   * Returns where to look for the program. An application that is started from
   * the desktop often lacks the PATH of a shell.
   * @returns {string[]}
   */
  function programs() {
    const environment = new Process();
    const chosen = environment.getEnv("GRIDKIT");
    const home = environment.getEnv("HOME") || environment.getEnv("USERPROFILE");
    environment.close();
    if (chosen) return [chosen];
    return ["gridkit", home + "/go/bin/gridkit", "/usr/local/bin/gridkit", "/opt/homebrew/bin/gridkit"];
  }

  /**
   * Returns the folder of the nearest gridkit.toml above a file, or "".
   * @param {string} file
   * @returns {string}
   */
  function projectOf(file) {
    let folder = FileInfo.path(file);
    while (!File.exists(folder + "/gridkit.toml")) {
      const parent = FileInfo.path(folder);
      if (parent === folder || parent === "") return "";
      folder = parent;
    }
    return folder;
  }

  /**
   * Checks a file or a folder, and returns the JSON report.
   * @param {string} path
   * @returns {{files: any[]}}
   */
  function run(path) {
    const process = new Process();
    try {
      process.codec = "UTF-8";
      const started = programs().some((program) => process.start(program, ["check", "--output", "json", path]));
      if (!started) throw new Error("the program was not found: put it on the PATH, or its path in the variable GRIDKIT");
      if (!process.waitForFinished(TIMEOUT)) {
        process.kill();
        throw new Error(`the check was stopped after ${TIMEOUT / 1000} seconds`);
      }
      const output = process.readStdOut();
      if (output === "") throw new Error(process.readStdErr().replace(/^gridkit: /, "").trim());
      const report = JSON.parse(output);
      if (report.stopped) report.files.push({ path, error: "a search ran out of budget", findings: [] });
      return report;
    } finally {
      process.close();
    }
  }

  /**
   * Returns the issues to list once a file is saved. A new wall here can break
   * a warp elsewhere, so they are the errors of its whole project, and the
   * warnings of this file alone.
   * @param {string} saved
   * @returns {Issue[]}
   */
  function issuesOf(saved) {
    let report;
    try {
      report = run(projectOf(saved) || saved);
    } catch (error) {
      return [{ isError: true, text: "gridkit: " + error.message }];
    }
    const issues = [];
    for (const entry of report.files) {
      const file = FileInfo.fromNativeSeparators(entry.path);
      const name = FileInfo.fileName(file);
      if (entry.error) issues.push({ isError: true, text: `${name}: ${entry.error}` });
      for (const finding of entry.findings) {
        const isError = finding.severity === "error";
        const text = `${name}: ${finding.message} [${finding.rule}]`;
        if (isError || file === saved) issues.push({ isError, text, file, object: finding.object, cell: finding.cell });
      }
    }
    return numbered(issues);
  }

  /**
   * Makes each text unique, since Tiled folds issues that read alike into one.
   * @param {Issue[]} issues
   * @returns {Issue[]}
   */
  function numbered(issues) {
    const seen = new Map();
    for (const issue of issues) {
      const count = (seen.get(issue.text) || 0) + 1;
      seen.set(issue.text, count);
      if (count > 1) issue.text += ` (${count})`;
    }
    return issues;
  }

  /**
   * Returns the object with this id in a map or a group of layers, or null.
   * @param {TileMap | GroupLayer} parent
   * @param {string} id
   * @returns {MapObject | null}
   */
  function findObject(parent, id) {
    for (let i = 0; i < parent.layerCount; i++) {
      const layer = parent.layerAt(i);
      let found = null;
      if (layer.isGroupLayer) found = findObject(layer, id);
      if (layer.isObjectLayer) found = layer.objects.find((object) => String(object.id) === id);
      if (found) return found;
    }
    return null;
  }

  /**
   * Opens an issue's map, selects its object or else its cell, and scrolls there.
   * @param {Issue} issue
   */
  function show(issue) {
    const map = issue.file && tiled.open(issue.file);
    if (!map || !map.isTileMap) return;
    const object = issue.object && findObject(map, issue.object);
    let center;
    if (object) {
      map.currentLayer = object.layer;
      map.selectedObjects = [object];
      center = map.pixelToScreen(object.x, object.y);
    } else if (issue.cell) {
      map.selectedArea.set(Qt.rect(issue.cell.x, issue.cell.y, 1, 1));
      center = map.tileToScreen(issue.cell.x + 0.5, issue.cell.y + 0.5);
    } else {
      return;
    }
    tiled.mapEditor.currentMapView.centerOn(center.x, center.y);
  }

  /**
   * Asks Tiled to load its extensions again, and reports whether it could.
   *
   * A script cannot take an issue back. But Tiled drops those of scripts when
   * it reloads them, which it does when their folder changes.
   * @returns {boolean}
   */
  function reload() {
    try {
      new TextFile(reloadMarker, TextFile.WriteOnly).commit();
      File.remove(reloadMarker);
      return true;
    } catch (error) {
      return false; // the folder is read-only
    }
  }

  const reloadMarker = __filename + ".reload";

  /**
   * Checks an asset's project, and brings the Issues view up to date.
   * @param {Asset | null} asset
   */
  function check(asset) {
    if (!asset || !asset.fileName) return;
    if (!asset.isTileMap && !projectOf(asset.fileName)) return;
    const issues = issuesOf(asset.fileName);
    const someAreGone = listed.some((text) => !issues.some((issue) => issue.text === text));
    if (someAreGone && reload()) return;
    if (someAreGone) tiled.warn("gridkit: some of these issues are fixed: press Clear, and save again");
    for (const issue of issues) {
      if (issue.isError) tiled.error(issue.text, () => show(issue));
      else tiled.warn(issue.text, () => show(issue));
    }
    listed = issues.map((issue) => issue.text);
  }

  const action = tiled.registerAction("GridkitCheck", () => {
    if (listed.length === 0 || !reload()) check(tiled.activeAsset);
  });
  action.text = "Check with gridkit";
  tiled.extendMenu("Map", [{ action: "GridkitCheck", before: "MapProperties" }]);
  tiled.assetSaved.connect(check);
  check(tiled.activeAsset); // after a reload; as Tiled starts, nothing is open

  return { issuesOf, show };
})();
