/******/ (() => { // webpackBootstrap
/******/ 	"use strict";
/******/ 	var __webpack_modules__ = ({

/***/ 626:
/***/ ((module) => {

module.exports = require("./handle-call.js");

/***/ })

/******/ 	});
/************************************************************************/
/******/ 	// The module cache
/******/ 	var __webpack_module_cache__ = {};
/******/ 	
/******/ 	// The require function
/******/ 	function __nccwpck_require__(moduleId) {
/******/ 		// Check if module is in cache
/******/ 		var cachedModule = __webpack_module_cache__[moduleId];
/******/ 		if (cachedModule !== undefined) {
/******/ 			return cachedModule.exports;
/******/ 		}
/******/ 		// Create a new module (and put it into the cache)
/******/ 		var module = __webpack_module_cache__[moduleId] = {
/******/ 			// no module.id needed
/******/ 			// no module.loaded needed
/******/ 			exports: {}
/******/ 		};
/******/ 	
/******/ 		// Execute the module function
/******/ 		var threw = true;
/******/ 		try {
/******/ 			__webpack_modules__[moduleId](module, module.exports, __nccwpck_require__);
/******/ 			threw = false;
/******/ 		} finally {
/******/ 			if(threw) delete __webpack_module_cache__[moduleId];
/******/ 		}
/******/ 	
/******/ 		// Return the exports of the module
/******/ 		return module.exports;
/******/ 	}
/******/ 	
/************************************************************************/
/******/ 	/* webpack/runtime/asset-relocator-loader */
/******/ 	if (typeof __nccwpck_require__ !== 'undefined') __nccwpck_require__.ab = __dirname + "/";
/******/ 	
/******/ 	/* webpack/runtime/compat get default export */
/******/ 	(() => {
/******/ 		// getDefaultExport function for compatibility with non-harmony modules
/******/ 		__nccwpck_require__.n = (module) => {
/******/ 			var getter = module && module.__esModule ?
/******/ 				() => (module['default']) :
/******/ 				() => (module);
/******/ 			__nccwpck_require__.d(getter, { a: getter });
/******/ 			return getter;
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/create fake namespace object */
/******/ 	(() => {
/******/ 		var getProto = Object.getPrototypeOf ? (obj) => (Object.getPrototypeOf(obj)) : (obj) => (obj.__proto__);
/******/ 		var leafPrototypes;
/******/ 		// create a fake namespace object
/******/ 		// mode & 1: value is a module id, require it
/******/ 		// mode & 2: merge all properties of value into the ns
/******/ 		// mode & 4: return value when already ns object
/******/ 		// mode & 16: return value when it's Promise-like
/******/ 		// mode & 8|1: behave like require
/******/ 		__nccwpck_require__.t = function(value, mode) {
/******/ 			if(mode & 1) value = this(value);
/******/ 			if(mode & 8) return value;
/******/ 			if(typeof value === 'object' && value) {
/******/ 				if((mode & 4) && value.__esModule) return value;
/******/ 				if((mode & 16) && typeof value.then === 'function') return value;
/******/ 			}
/******/ 			var ns = Object.create(null);
/******/ 			__nccwpck_require__.r(ns);
/******/ 			var def = {};
/******/ 			leafPrototypes = leafPrototypes || [null, getProto({}), getProto([]), getProto(getProto)];
/******/ 			for(var current = mode & 2 && value; typeof current == 'object' && !~leafPrototypes.indexOf(current); current = getProto(current)) {
/******/ 				Object.getOwnPropertyNames(current).forEach((key) => (def[key] = () => (value[key])));
/******/ 			}
/******/ 			def['default'] = () => (value);
/******/ 			__nccwpck_require__.d(ns, def);
/******/ 			return ns;
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/define property getters */
/******/ 	(() => {
/******/ 		// define getter functions for harmony exports
/******/ 		__nccwpck_require__.d = (exports, definition) => {
/******/ 			for(var key in definition) {
/******/ 				if(__nccwpck_require__.o(definition, key) && !__nccwpck_require__.o(exports, key)) {
/******/ 					Object.defineProperty(exports, key, { enumerable: true, get: definition[key] });
/******/ 				}
/******/ 			}
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/hasOwnProperty shorthand */
/******/ 	(() => {
/******/ 		__nccwpck_require__.o = (obj, prop) => (Object.prototype.hasOwnProperty.call(obj, prop))
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/make namespace object */
/******/ 	(() => {
/******/ 		// define __esModule on exports
/******/ 		__nccwpck_require__.r = (exports) => {
/******/ 			if(typeof Symbol !== 'undefined' && Symbol.toStringTag) {
/******/ 				Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
/******/ 			}
/******/ 			Object.defineProperty(exports, '__esModule', { value: true });
/******/ 		};
/******/ 	})();
/******/ 	
/************************************************************************/
var __webpack_exports__ = {};

;// CONCATENATED MODULE: external "node:fs"
const external_node_fs_namespaceObject = require("node:fs");
var external_node_fs_default = /*#__PURE__*/__nccwpck_require__.n(external_node_fs_namespaceObject);
;// CONCATENATED MODULE: external "node:path"
const external_node_path_namespaceObject = require("node:path");
var external_node_path_default = /*#__PURE__*/__nccwpck_require__.n(external_node_path_namespaceObject);
;// CONCATENATED MODULE: ./src/codex/stores.ts


const STORES = ['v1', 'v2'];
const STORE_FOLDERS = { v1: 'memories', v2: 'memories_v2' };
const SUMMARY = 'memory_summary.md';
const INSTRUCTIONS = 'extensions/ad_hoc/instructions.md';
const RAW_MEMORIES = 'raw_memories.md';
const WORKSPACE_DIFF = 'phase2_workspace_diff.md';
/** Codex tells the agent about memory only if there is a summary, so an empty store gets this one. */
const BLANK_SUMMARY = (/* unused pure expression or super */ null && (`v1

## User Profile

## User preferences

## General Tips

## What's in Memory

Nothing yet.
`));
function storeFolder(home, store) {
    return external_node_path_default().join(home, STORE_FOLDERS[store]);
}
function storeAt(home, folder) {
    return STORES.find((store) => external_node_path_default().relative(storeFolder(home, store), folder) === '');
}
/** Codex locks this file before it claims a job. It cannot lock a directory, whatever its flags say. */
function lockStore(home, store) {
    fs.mkdirSync(`${storeFolder(home, store)}.lock`);
}
/** Writing its instructions is the first thing Codex does on the way to claiming a job. */
function pipelineStarted(home, store) {
    return fs.existsSync(path.join(storeFolder(home, store), INSTRUCTIONS));
}
/** Codex writes the diff just before it starts the agent, and removes it on success. */
function hasUnfinishedWork(home, store) {
    return fs.existsSync(path.join(storeFolder(home, store), WORKSPACE_DIFF));
}
function summaryModifiedAt(home, store) {
    return fs.statSync(path.join(storeFolder(home, store), SUMMARY), { throwIfNoEntry: false })?.mtimeMs;
}
function isNote(name) {
    return name.startsWith('extensions/ad_hoc/notes/');
}
/** Codex's bookkeeping, which it makes again in every home. */
function isBookkeeping(name) {
    return name === WORKSPACE_DIFF || name.split('/')[0] === '.codex-baseline';
}
/** Files that a consolidation deletes or empties when their threads are not in this home's databases. */
function isPrunedElsewhere(name) {
    return name === RAW_MEMORIES || name.startsWith('rollout_summaries/');
}

;// CONCATENATED MODULE: ./src/codex/hook-calls.ts

/** Stop does not fire when a turn fails; PostModelRequest does. The other two fire inside the hidden agent. */
const HOOK_EVENTS = (/* unused pure expression or super */ null && (['Stop', 'PostModelRequest', 'SessionStart', 'PreToolUse']));
/** What a hook's stdin means to the guard; undefined if nothing. */
function parseHookCall(stdin, home) {
    const payload = JSON.parse(stdin);
    if (payload.agent_id)
        return undefined;
    if (payload.transcript_path)
        return parseUserCall(payload);
    // Without a transcript this is the hidden agent, or an ephemeral session, which starts none.
    const store = storeAt(home, payload.cwd);
    return store && parseAgentCall(payload, store);
}
function parseUserCall(payload) {
    const { hook_event_name: event, session_id: session, turn_id: turn = session } = payload;
    if (event === 'SessionStart')
        return { type: 'session-start', session };
    if (event !== 'Stop' && (event !== 'PostModelRequest' || payload.status === 'completed'))
        return undefined;
    // A UUIDv7 starts with its time in milliseconds.
    return {
        type: 'turn-end',
        session,
        turn,
        turnStartedAtMs: parseInt(turn.replace('-', '').slice(0, 12), 16),
    };
}
function parseAgentCall(payload, store) {
    if (payload.hook_event_name === 'SessionStart')
        return { type: 'agent-start', store, model: payload.model };
    if (payload.hook_event_name !== 'PreToolUse')
        return undefined;
    const command = payload.tool_input?.command;
    return {
        type: 'agent-command',
        store,
        command: typeof command === 'string' ? command : `${payload.tool_name} ${JSON.stringify(payload.tool_input)}`,
    };
}

;// CONCATENATED MODULE: ./src/keep-alive/hook-files.ts


const SETTINGS_FILE = 'settings.json';
function hookFolderIn(directory) {
    return path.join(directory, 'codex-memory-guard-hook');
}
function eventLogIn(directory) {
    return path.join(directory, 'hook-events.jsonl');
}
function prunedFilesIn(directory) {
    return path.join(directory, 'pruned');
}
function readSettings() {
    const file = external_node_path_default().join(external_node_path_default().dirname(process.argv[1] ?? ''), SETTINGS_FILE);
    return JSON.parse(external_node_fs_default().readFileSync(file, 'utf8'));
}
/** One append per event, so that hooks running at once do not mix their lines. */
function appendEvent({ eventLog }, event) {
    external_node_fs_default().appendFileSync(eventLog, `\n${JSON.stringify(event)}`);
}
function readEvents(eventLog) {
    if (!fs.existsSync(eventLog))
        return [];
    return fs
        .readFileSync(eventLog, 'utf8')
        .split('\n')
        .filter(Boolean)
        .flatMap((line) => {
        try {
            return [JSON.parse(line)];
        }
        catch {
            // The hook was killed, or the disk was full, in mid-line.
            return [];
        }
    });
}
function holdsIn(events) {
    return events.filter((event) => event.type === 'hold');
}
function totalHeldMs(holds) {
    return holds.reduce((total, hold) => total + hold.heldMs, 0);
}

;// CONCATENATED MODULE: ./src/hook.ts



// Codex starts this on every model request and tool call, so it loads next to nothing until there is work.
async function hook() {
    const settings = readSettings();
    const call = parseHookCall(external_node_fs_default().readFileSync(0, 'utf8'), settings.home);
    if (!call)
        return;
    if (call.type === 'session-start' || call.type === 'agent-start')
        return appendEvent(settings, call);
    const { handleCall } = await Promise.resolve(/* import() */).then(__nccwpck_require__.t.bind(__nccwpck_require__, 626, 23));
    await handleCall(call, settings);
}
// Codex reads a hook's stdout and exit code as instructions. The audit reports whatever a failure here costs.
hook().catch(() => undefined);

module.exports = __webpack_exports__;
/******/ })()
;