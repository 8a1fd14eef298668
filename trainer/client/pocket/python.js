// Starts Pyodide, from compiled modules once this device has made them.

const EMPTY = new Uint8Array();
// The app loads no package by name, so the list of them is not shipped.
const NO_PACKAGES = { info: { abi_version: "2026_0", arch: "wasm32", platform: "emscripten_5_0_3", python: "3.14.2" }, packages: {} };

/** A copy in JavaScript of Python's bytes. @param {{toJs: () => Uint8Array, destroy: () => void}} [proxy] */
export function taken(proxy) {
  const bytes = proxy?.toJs();
  proxy?.destroy();
  return bytes;
}

/**
 * @param {string} base
 * @param {Record<string, string>} files
 * @param {Awaited<ReturnType<import("./storage.js").openStorage>>} storage
 */
export async function startPython(base, files, storage) {
  /** @param {string} path */
  const fetched = async (path) => {
    const response = await fetch(base + path);
    if (!response.ok) throw new Error(`${path}: ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  };
  const maker = files.runtime + files.bytecode;
  /** @param {string} key */
  const kept = (key) => storage?.read(key).then((value) => value?.maker === maker && value.bytes, () => null);
  /** It is only a cache, so a browser may refuse it. @param {string} key @param {Uint8Array | undefined} bytes */
  const keep = (key, bytes) => bytes && storage?.write(key, { maker, bytes }).catch(() => {});

  const paths = [files.bytecode, `${files.runtime}python_stdlib.zip`, files.libraries, files.trainer];
  const sources = Promise.all([kept("modules"), ...paths.map(fetched)]);
  const [starter, { loadPyodide }] = await Promise.all([kept("starter"), import(`${base}${files.runtime}pyodide.mjs`)]);
  const pyodide = await loadPyodide({
    indexURL: base + files.runtime,
    lockFileContents: NO_PACKAGES,
    stdLibURL: starter ? URL.createObjectURL(new Blob([starter])) : undefined,
  });
  const [modules, script, ...archives] = await sources;
  pyodide.runPython(new TextDecoder().decode(script));
  const importer = pyodide.runPython("lambda *all: Importer(*(each.to_bytes() for each in all))")(modules || EMPTY, ...archives);
  const host = pyodide.pyimport("trainer.pocket.host");

  /** Work for idle moments, in steps that are each short. */
  function* chores() {
    if (!starter) for (const bytes of importer.starter()) yield keep("starter", taken(bytes));
    yield keep("modules", taken(importer.to_keep()));
    yield* host.warming_up();
    yield keep("modules", taken(importer.to_keep()));
  }

  const open = pyodide.runPython("lambda Host, database, version: Host('/data', database.to_bytes(), version)");
  return {
    /** @param {Uint8Array | undefined} database @param {string} version */
    openHost: (database, version) => open(host.Host, database ?? EMPTY, version),
    chores: chores(),
  };
}
