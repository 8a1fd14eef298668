// What travels between the client and trainer/screens: see request.py, payload.py and blocks.py there.

/** @typedef {{type: string} & Record<string, any>} Block */
/** @typedef {{kind: string} & Record<string, unknown>} UserEvent */
/** @typedef {{link: string, icon: string, label: string, current: boolean}} BarEntry */

/**
 * @typedef {object} Request
 * @property {number} number
 * @property {string} address
 * @property {object} memory
 * @property {UserEvent} [event]
 * @property {true} [again]
 */

/**
 * @typedef {object} Reply
 * @property {number} [number] of the request that it answers
 * @property {number} [after] on news instead: the last request before it
 * @property {string} version of the client that the server expects
 * @property {string} lang
 * @property {string} title
 * @property {Record<string, string>} words
 * @property {{main: BarEntry[], side: BarEntry[], language: {lang: string, label: string}} | null} bar
 * @property {string | null} trouble
 * @property {(Block | string)[]} blocks
 * @property {boolean} live
 * @property {{name: string, type: string, content: string} | null} download
 * @property {string | null} movedTo
 * @property {boolean} newStep
 * @property {object} memory
 */

/** @typedef {{parts: string, faces: Record<string, string>}} Art */
/** @typedef {{art: Art, words: Record<string, string>, draw: (block: Block | string) => Node}} Kit */
/** @typedef {Record<string, (block: Block, kit: Kit) => Node>} Drawers */

export {};
