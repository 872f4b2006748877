/******/ (() => { // webpackBootstrap
/******/ 	var __webpack_modules__ = ({

/***/ 495:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {

"use strict";
var __webpack_unused_export__;

const fs = __nccwpck_require__(896);
const path = __nccwpck_require__(928);

const PREBUILD_PLATFORMS = ['linux', 'darwin', 'win32'];
const PREBUILD_ARCHS = ['x64', 'arm64'];
let DEFAULT_ADDON;

function getBinding(nativeBinding) {
	// If a path was provided, load the binding from the filesystem.
	if (typeof nativeBinding === 'string') {
		// See <https://webpack.js.org/api/module-variables/#__non_webpack_require__-webpack-specific>
		const requireFunc = typeof require === 'function' ? eval("require") : require;
		return requireFunc(path.resolve(nativeBinding).replace(/(\.node)?$/, '.node'));
	}

	// If an object was provided, use it as the binding directly.
	if (typeof nativeBinding === 'object' && nativeBinding !== null) {
		return nativeBinding;
	}

	// If we're using the default binding and it already exists, just return it.
	if (DEFAULT_ADDON) {
		return DEFAULT_ADDON;
	}

	// Otherwise, try the default node-gyp locations, which only contain a
	// binary if one was compiled on purpose.
	let filename = path.join(__dirname, '..', 'build', 'Debug', 'better_sqlite3.node');
	if (!fs.existsSync(filename)) {
		filename = path.join(__dirname, '..', 'build', 'Release', 'better_sqlite3.node');
	}
	if (fs.existsSync(filename)) {
		return DEFAULT_ADDON = __nccwpck_require__(102)(filename);
	}

	// If nothing was compiled, try to find the binding as a prebuilt binary.
	return DEFAULT_ADDON = require(getPrebuildPath() || filename);
}

function getPrebuildPath() {
	if (PREBUILD_PLATFORMS.includes(process.platform) && PREBUILD_ARCHS.includes(process.arch)) {
		const target = `${isLinuxMusl() ? 'linuxmusl' : process.platform}-${process.arch}`;
		const filename = __nccwpck_require__.ab + "prebuilds/" + target + '.node';
		if (fs.existsSync(filename)) {
			return filename;
		}
	}
	return null;
}

function isLinuxMusl() {
	if (process.platform !== 'linux') {
		return false;
	}

	// Look at which libc loader is mapped into this process (See #1517, #1527).
	try {
		const maps = fs.readFileSync('/proc/self/maps', 'latin1');
		if (/\/ld-musl-[^/\s]*\.so/.test(maps)) return true;
		if (/\/(?:ld-linux[^/\s]*|libc)\.so\.\d/.test(maps)) return false;
	} catch {}

	// Fallback detection (less reliable, potentially slow).
	const { report } = process;
	const previousExcludeNetwork = report.excludeNetwork;
	report.excludeNetwork = true;
	try {
		return !report.getReport().header.glibcVersionRuntime;
	} finally {
		report.excludeNetwork = previousExcludeNetwork;
	}
}

exports.c = getBinding;
__webpack_unused_export__ = getPrebuildPath;

// This script is executed directly by binding.gyp to detect prebuilt binaries.
if (false) {}


/***/ }),

/***/ 909:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {

"use strict";

const fs = __nccwpck_require__(896);
const path = __nccwpck_require__(928);
const util = __nccwpck_require__(952);
const SqliteError = __nccwpck_require__(483);

module.exports = function createDatabase(getAddon, allowNativeBinding) {
	function Database(filenameGiven, options) {
		if (new.target == null) {
			return new Database(filenameGiven, options);
		}

		// Apply defaults
		let buffer;
		let fd;
		if (Buffer.isBuffer(filenameGiven)) {
			buffer = filenameGiven;
			filenameGiven = ':memory:';
		} else if (typeof filenameGiven === 'number') {
			if (!Number.isInteger(filenameGiven) || filenameGiven < 0 || filenameGiven > 0x7fffffff) {
				throw new TypeError('Expected the file descriptor to be a non-negative 32-bit integer');
			}
			fd = filenameGiven;
			filenameGiven = `fd:${fd}`;
		}
		if (filenameGiven == null) filenameGiven = '';
		if (options == null) options = {};

		// Validate arguments
		if (typeof filenameGiven !== 'string') throw new TypeError('Expected first argument to be a string');
		if (typeof options !== 'object') throw new TypeError('Expected second argument to be an options object');
		if ('readOnly' in options) throw new TypeError('Misspelled option "readOnly" should be "readonly"');
		if ('memory' in options) throw new TypeError('Option "memory" was removed in v7.0.0 (use ":memory:" filename instead)');

		// Interpret options
		const filename = filenameGiven.trim();
		const anonymous = filename === '' || filename === ':memory:';
		const readonly = util.getBooleanOption(options, 'readonly');
		const fileMustExist = util.getBooleanOption(options, 'fileMustExist');
		const timeout = 'timeout' in options ? options.timeout : 5000;
		const verbose = 'verbose' in options ? options.verbose : null;
		const nativeBinding = 'nativeBinding' in options ? options.nativeBinding : null;
		const journalFd = 'journalFd' in options ? options.journalFd : undefined;

		// Validate interpreted options
		if (readonly && anonymous && !buffer) throw new TypeError('In-memory/temporary databases cannot be readonly');
		if (!Number.isInteger(timeout) || timeout < 0) throw new TypeError('Expected the "timeout" option to be a positive integer');
		if (timeout > 0x7fffffff) throw new RangeError('Option "timeout" cannot be greater than 2147483647');
		if (verbose != null && typeof verbose !== 'function') throw new TypeError('Expected the "verbose" option to be a function');
		if (fd !== undefined && journalFd === undefined) throw new TypeError('The "journalFd" option is required when opening a database from a file descriptor');
		if (fd === undefined && journalFd !== undefined) throw new TypeError('The "journalFd" option can only be used when opening a database from a file descriptor');
		if (journalFd !== undefined && !(Number.isInteger(journalFd) && journalFd >= 0 && journalFd <= 0x7fffffff)) throw new TypeError('Expected the "journalFd" option to be a non-negative 32-bit integer');
		if (!allowNativeBinding && 'nativeBinding' in options) throw new TypeError('The "nativeBinding" option is only supported by the default better-sqlite3 entrypoint');
		if (allowNativeBinding && nativeBinding != null && typeof nativeBinding !== 'string' && typeof nativeBinding !== 'object') throw new TypeError('Expected the "nativeBinding" option to be a string or addon object');

		// Load the native addon
		const addon = getAddon(nativeBinding);
		if (!addon.isInitialized) {
			addon.initialize(SqliteError, arrayFactory, arrayAppender, rowFactory, recordFactory);
			addon.isInitialized = true;
		}

		// Make sure the specified directory exists
		if (fd === undefined && !anonymous && !filename.startsWith('file:') && !fs.existsSync(path.dirname(filename))) {
			throw new TypeError('Cannot open database because the directory does not exist');
		}

		Object.defineProperties(this, {
			[util.cppdb]: { value: new addon.Database(filename, filenameGiven, anonymous, readonly, fileMustExist, timeout, verbose || null, buffer || null, fd ?? null, journalFd ?? null) },
			...wrappers.getters,
		});
	}

	const wrappers = __nccwpck_require__(463);
	Database.prototype.prepare = wrappers.prepare;
	Database.prototype.transaction = __nccwpck_require__(695);
	Database.prototype.pragma = __nccwpck_require__(127);
	Database.prototype.explain = __nccwpck_require__(36);
	Database.prototype.backup = __nccwpck_require__(17);
	Database.prototype.serialize = __nccwpck_require__(161);
	Database.prototype.function = __nccwpck_require__(943);
	Database.prototype.aggregate = __nccwpck_require__(96);
	Database.prototype.table = __nccwpck_require__(355);
	Database.prototype.loadExtension = wrappers.loadExtension;
	Database.prototype.exec = wrappers.exec;
	Database.prototype.close = wrappers.close;
	Database.prototype.defaultSafeIntegers = wrappers.defaultSafeIntegers;
	Database.prototype.unsafeMode = wrappers.unsafeMode;
	Database.prototype[util.inspect] = __nccwpck_require__(595);

	return Database;
};

function arrayFactory(...values) {
	return values;
}

function arrayAppender(array, ...values) {
	const offset = array.length;
	for (let i = 0; i < values.length; ++i) {
		array[offset + i] = values[i];
	}
}

function rowFactory(...keys) {
	if (!keys.includes('__proto__')) {
		const parameters = keys.map((_, index) => `v${index}`).join(',');
		const properties = keys.map((key, index) => `${JSON.stringify(key)}:v${index}`).join(',');
		return Function(`return (${parameters}) => ({${properties}})`)();
	}
	return (...values) => {
		const row = {};
		for (let i = 0; i < keys.length; ++i) row[keys[i]] = values[i];
		return row;
	};
}

function recordFactory(value) {
	return { value, done: false };
}


/***/ }),

/***/ 918:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {

"use strict";

module.exports = __nccwpck_require__(909)((__nccwpck_require__(495)/* .getBinding */ .c), true);
module.exports.SqliteError = __nccwpck_require__(483);


/***/ }),

/***/ 96:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {

"use strict";

const { getBooleanOption, cppdb } = __nccwpck_require__(952);

module.exports = function defineAggregate(name, options) {
	// Validate arguments
	if (typeof name !== 'string') throw new TypeError('Expected first argument to be a string');
	if (typeof options !== 'object' || options === null) throw new TypeError('Expected second argument to be an options object');
	if (!name) throw new TypeError('User-defined function name cannot be an empty string');

	// Interpret options
	const start = 'start' in options ? options.start : null;
	const step = getFunctionOption(options, 'step', true);
	const inverse = getFunctionOption(options, 'inverse', false);
	const result = getFunctionOption(options, 'result', false);
	const safeIntegers = 'safeIntegers' in options ? +getBooleanOption(options, 'safeIntegers') : 2;
	const deterministic = getBooleanOption(options, 'deterministic');
	const directOnly = getBooleanOption(options, 'directOnly');
	const varargs = getBooleanOption(options, 'varargs');
	let argCount = -1;

	// Determine argument count
	if (!varargs) {
		argCount = Math.max(getLength(step), inverse ? getLength(inverse) : 0);
		if (argCount > 0) argCount -= 1;
		if (argCount > 100) throw new RangeError('User-defined functions cannot have more than 100 arguments');
	}

	this[cppdb].aggregate(start, step, inverse, result, name, argCount, safeIntegers, deterministic, directOnly);
	return this;
};

const getFunctionOption = (options, key, required) => {
	const value = key in options ? options[key] : null;
	if (typeof value === 'function') return value;
	if (value != null) throw new TypeError(`Expected the "${key}" option to be a function`);
	if (required) throw new TypeError(`Missing required option "${key}"`);
	return null;
};

const getLength = ({ length }) => {
	if (Number.isInteger(length) && length >= 0) return length;
	throw new TypeError('Expected function.length to be a positive integer');
};


/***/ }),

/***/ 17:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {

"use strict";

const fs = __nccwpck_require__(896);
const path = __nccwpck_require__(928);
const { promisify } = __nccwpck_require__(23);
const { cppdb } = __nccwpck_require__(952);
const fsAccess = promisify(fs.access);

module.exports = async function backup(filename, options) {
	if (options == null) options = {};

	// Validate arguments
	if (typeof filename !== 'string') throw new TypeError('Expected first argument to be a string');
	if (typeof options !== 'object') throw new TypeError('Expected second argument to be an options object');

	// Interpret options
	filename = filename.trim();
	const attachedName = 'attached' in options ? options.attached : 'main';
	const handler = 'progress' in options ? options.progress : null;

	// Validate interpreted options
	if (!filename) throw new TypeError('Backup filename cannot be an empty string');
	if (filename === ':memory:') throw new TypeError('Invalid backup filename ":memory:"');
	if (typeof attachedName !== 'string') throw new TypeError('Expected the "attached" option to be a string');
	if (!attachedName) throw new TypeError('The "attached" option cannot be an empty string');
	if (handler != null && typeof handler !== 'function') throw new TypeError('Expected the "progress" option to be a function');

	// Make sure the specified directory exists
	await fsAccess(path.dirname(filename)).catch(() => {
		throw new TypeError('Cannot save backup because the directory does not exist');
	});

	const isNewFile = await fsAccess(filename).then(() => false, () => true);
	return runBackup(this[cppdb].backup(this, attachedName, filename, isNewFile), handler || null);
};

const runBackup = (backup, handler) => {
	let rate = 0;
	let useDefault = true;

	return new Promise((resolve, reject) => {
		setImmediate(function step() {
			try {
				const progress = backup.transfer(rate);
				if (!progress.remainingPages) {
					backup.close();
					resolve(progress);
					return;
				}
				if (useDefault) {
					useDefault = false;
					rate = 100;
				}
				if (handler) {
					const ret = handler(progress);
					if (ret !== undefined) {
						if (typeof ret === 'number' && ret === ret) rate = Math.max(0, Math.min(0x7fffffff, Math.round(ret)));
						else throw new TypeError('Expected progress callback to return a number or undefined');
					}
				}
				setImmediate(step);
			} catch (err) {
				backup.close();
				reject(err);
			}
		});
	});
};


/***/ }),

/***/ 36:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {

"use strict";

const { cppdb } = __nccwpck_require__(952);

module.exports = function explain(source) {
	if (typeof source !== 'string') throw new TypeError('Expected first argument to be a string');

	const stmt = this[cppdb].prepare(`EXPLAIN ${source}`, this, false, true);
	return stmt.all();
};


/***/ }),

/***/ 943:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {

"use strict";

const { getBooleanOption, cppdb } = __nccwpck_require__(952);

module.exports = function defineFunction(name, options, fn) {
	// Apply defaults
	if (options == null) options = {};
	if (typeof options === 'function') { fn = options; options = {}; }

	// Validate arguments
	if (typeof name !== 'string') throw new TypeError('Expected first argument to be a string');
	if (typeof fn !== 'function') throw new TypeError('Expected last argument to be a function');
	if (typeof options !== 'object') throw new TypeError('Expected second argument to be an options object');
	if (!name) throw new TypeError('User-defined function name cannot be an empty string');

	// Interpret options
	const safeIntegers = 'safeIntegers' in options ? +getBooleanOption(options, 'safeIntegers') : 2;
	const deterministic = getBooleanOption(options, 'deterministic');
	const directOnly = getBooleanOption(options, 'directOnly');
	const varargs = getBooleanOption(options, 'varargs');
	let argCount = -1;

	// Determine argument count
	if (!varargs) {
		argCount = fn.length;
		if (!Number.isInteger(argCount) || argCount < 0) throw new TypeError('Expected function.length to be a positive integer');
		if (argCount > 100) throw new RangeError('User-defined functions cannot have more than 100 arguments');
	}

	this[cppdb].function(fn, name, argCount, safeIntegers, deterministic, directOnly);
	return this;
};


/***/ }),

/***/ 595:
/***/ ((module) => {

"use strict";

const DatabaseInspection = function Database() {};

module.exports = function inspect(depth, opts) {
	return Object.assign(new DatabaseInspection(), this);
};



/***/ }),

/***/ 127:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {

"use strict";

const { getBooleanOption, cppdb } = __nccwpck_require__(952);

module.exports = function pragma(source, options) {
	if (options == null) options = {};
	if (typeof source !== 'string') throw new TypeError('Expected first argument to be a string');
	if (typeof options !== 'object') throw new TypeError('Expected second argument to be an options object');
	const simple = getBooleanOption(options, 'simple');

	const stmt = this[cppdb].prepare(`PRAGMA ${source}`, this, true, false);
	return simple ? stmt.pluck().get() : stmt.all();
};


/***/ }),

/***/ 161:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {

"use strict";

const { cppdb } = __nccwpck_require__(952);

module.exports = function serialize(options) {
	if (options == null) options = {};

	// Validate arguments
	if (typeof options !== 'object') throw new TypeError('Expected first argument to be an options object');

	// Interpret and validate options
	const attachedName = 'attached' in options ? options.attached : 'main';
	if (typeof attachedName !== 'string') throw new TypeError('Expected the "attached" option to be a string');
	if (!attachedName) throw new TypeError('The "attached" option cannot be an empty string');

	return this[cppdb].serialize(attachedName);
};


/***/ }),

/***/ 355:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {

"use strict";

const { cppdb } = __nccwpck_require__(952);

module.exports = function defineTable(name, factory) {
	// Validate arguments
	if (typeof name !== 'string') throw new TypeError('Expected first argument to be a string');
	if (!name) throw new TypeError('Virtual table module name cannot be an empty string');

	// Determine whether the module is eponymous-only or not
	let eponymous = false;
	if (typeof factory === 'object' && factory !== null) {
		eponymous = true;
		factory = defer(parseTableDefinition(factory, 'used', name));
	} else {
		if (typeof factory !== 'function') throw new TypeError('Expected second argument to be a function or a table definition object');
		factory = wrapFactory(factory);
	}

	this[cppdb].table(factory, name, eponymous);
	return this;
};

function wrapFactory(factory) {
	return function virtualTableFactory(moduleName, databaseName, tableName, ...args) {
		const thisObject = {
			module: moduleName,
			database: databaseName,
			table: tableName,
		};

		// Generate a new table definition by invoking the factory
		const def = apply.call(factory, thisObject, args);
		if (typeof def !== 'object' || def === null) {
			throw new TypeError(`Virtual table module "${moduleName}" did not return a table definition object`);
		}

		return parseTableDefinition(def, 'returned', moduleName);
	};
}

function parseTableDefinition(def, verb, moduleName) {
	// Validate required properties
	if (!hasOwnProperty.call(def, 'rows')) {
		throw new TypeError(`Virtual table module "${moduleName}" ${verb} a table definition without a "rows" property`);
	}
	if (!hasOwnProperty.call(def, 'columns')) {
		throw new TypeError(`Virtual table module "${moduleName}" ${verb} a table definition without a "columns" property`);
	}

	// Validate "rows" property
	const rows = def.rows;
	if (typeof rows !== 'function' || Object.getPrototypeOf(rows) !== GeneratorFunctionPrototype) {
		throw new TypeError(`Virtual table module "${moduleName}" ${verb} a table definition with an invalid "rows" property (should be a generator function)`);
	}

	// Validate "columns" property
	let columns = def.columns;
	if (!Array.isArray(columns) || !isStringArray(columns = [...columns])) {
		throw new TypeError(`Virtual table module "${moduleName}" ${verb} a table definition with an invalid "columns" property (should be an array of strings)`);
	}
	if (columns.length !== new Set(columns).size) {
		throw new TypeError(`Virtual table module "${moduleName}" ${verb} a table definition with duplicate column names`);
	}
	if (!columns.length) {
		throw new RangeError(`Virtual table module "${moduleName}" ${verb} a table definition with zero columns`);
	}

	// Validate "parameters" property
	let parameters;
	if (hasOwnProperty.call(def, 'parameters')) {
		parameters = def.parameters;
		if (!Array.isArray(parameters) || !isStringArray(parameters = [...parameters])) {
			throw new TypeError(`Virtual table module "${moduleName}" ${verb} a table definition with an invalid "parameters" property (should be an array of strings)`);
		}
	} else {
		parameters = inferParameters(rows);
	}
	if (parameters.length !== new Set(parameters).size) {
		throw new TypeError(`Virtual table module "${moduleName}" ${verb} a table definition with duplicate parameter names`);
	}
	if (parameters.length > 32) {
		throw new RangeError(`Virtual table module "${moduleName}" ${verb} a table definition with more than the maximum number of 32 parameters`);
	}
	for (const parameter of parameters) {
		if (columns.includes(parameter)) {
			throw new TypeError(`Virtual table module "${moduleName}" ${verb} a table definition with column "${parameter}" which was ambiguously defined as both a column and parameter`);
		}
	}

	// Validate "safeIntegers" option
	let safeIntegers = 2;
	if (hasOwnProperty.call(def, 'safeIntegers')) {
		const bool = def.safeIntegers;
		if (typeof bool !== 'boolean') {
			throw new TypeError(`Virtual table module "${moduleName}" ${verb} a table definition with an invalid "safeIntegers" property (should be a boolean)`);
		}
		safeIntegers = +bool;
	}

	// Validate "directOnly" option
	let directOnly = false;
	if (hasOwnProperty.call(def, 'directOnly')) {
		directOnly = def.directOnly;
		if (typeof directOnly !== 'boolean') {
			throw new TypeError(`Virtual table module "${moduleName}" ${verb} a table definition with an invalid "directOnly" property (should be a boolean)`);
		}
	}

	// Generate SQL for the virtual table definition
	const columnDefinitions = [
		...parameters.map(identifier).map(str => `${str} HIDDEN`),
		...columns.map(identifier),
	];
	return [
		`CREATE TABLE x(${columnDefinitions.join(', ')});`,
		wrapGenerator(rows, new Map(columns.map((x, i) => [x, parameters.length + i])), moduleName),
		parameters,
		safeIntegers,
		directOnly,
	];
}

function wrapGenerator(generator, columnMap, moduleName) {
	return function* virtualTable(...args) {
		/*
			We must defensively clone any buffers in the arguments, because
			otherwise the generator could mutate one of them, which would cause
			us to return incorrect values for hidden columns, potentially
			corrupting the database.
		 */
		const output = args.map(x => Buffer.isBuffer(x) ? Buffer.from(x) : x);
		for (let i = 0; i < columnMap.size; ++i) {
			output.push(null); // Fill with nulls to prevent gaps in array (v8 optimization)
		}
		for (const row of generator(...args)) {
			if (Array.isArray(row)) {
				extractRowArray(row, output, columnMap.size, moduleName);
				yield output;
			} else if (typeof row === 'object' && row !== null) {
				extractRowObject(row, output, columnMap, moduleName);
				yield output;
			} else {
				throw new TypeError(`Virtual table module "${moduleName}" yielded something that isn't a valid row object`);
			}
		}
	};
}

function extractRowArray(row, output, columnCount, moduleName) {
	if (row.length !== columnCount) {
		throw new TypeError(`Virtual table module "${moduleName}" yielded a row with an incorrect number of columns`);
	}
	const offset = output.length - columnCount;
	for (let i = 0; i < columnCount; ++i) {
		output[i + offset] = row[i];
	}
}

function extractRowObject(row, output, columnMap, moduleName) {
	let count = 0;
	for (const key of Object.keys(row)) {
		const index = columnMap.get(key);
		if (index === undefined) {
			throw new TypeError(`Virtual table module "${moduleName}" yielded a row with an undeclared column "${key}"`);
		}
		output[index] = row[key];
		count += 1;
	}
	if (count !== columnMap.size) {
		throw new TypeError(`Virtual table module "${moduleName}" yielded a row with missing columns`);
	}
}

function inferParameters({ length }) {
	if (!Number.isInteger(length) || length < 0) {
		throw new TypeError('Expected function.length to be a positive integer');
	}
	const params = [];
	for (let i = 0; i < length; ++i) {
		params.push(`$${i + 1}`);
	}
	return params;
}

const { hasOwnProperty } = Object.prototype;
const { apply } = Function.prototype;
const GeneratorFunctionPrototype = Object.getPrototypeOf(function*(){});
const identifier = str => `"${str.replace(/"/g, '""')}"`;
const defer = x => () => x;
const isStringArray = (arr) => {
	for (let i = 0; i < arr.length; ++i) {
		if (typeof arr[i] !== 'string') return false;
	}
	return true;
};


/***/ }),

/***/ 695:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {

"use strict";

const { cppdb } = __nccwpck_require__(952);
const controllers = new WeakMap();

module.exports = function transaction(fn) {
	if (typeof fn !== 'function') throw new TypeError('Expected first argument to be a function');

	const db = this[cppdb];
	const controller = getController(db, this);
	const { apply } = Function.prototype;

	// Each version of the transaction function has these same properties
	const properties = {
		default: { value: wrapTransaction(apply, fn, db, controller.default) },
		deferred: { value: wrapTransaction(apply, fn, db, controller.deferred) },
		immediate: { value: wrapTransaction(apply, fn, db, controller.immediate) },
		exclusive: { value: wrapTransaction(apply, fn, db, controller.exclusive) },
		database: { value: this, enumerable: true },
	};

	Object.defineProperties(properties.default.value, properties);
	Object.defineProperties(properties.deferred.value, properties);
	Object.defineProperties(properties.immediate.value, properties);
	Object.defineProperties(properties.exclusive.value, properties);

	// Return the default version of the transaction function
	return properties.default.value;
};

// Return the database's cached transaction controller, or create a new one
const getController = (db, self) => {
	let controller = controllers.get(db);
	if (!controller) {
		const shared = {
			commit: db.prepare('COMMIT', self, false, false),
			rollback: db.prepare('ROLLBACK', self, false, false),
			savepoint: db.prepare('SAVEPOINT `\t_bs3.\t`', self, false, false),
			release: db.prepare('RELEASE `\t_bs3.\t`', self, false, false),
			rollbackTo: db.prepare('ROLLBACK TO `\t_bs3.\t`', self, false, false),
		};
		controllers.set(db, controller = {
			default: Object.assign({ begin: db.prepare('BEGIN', self, false, false) }, shared),
			deferred: Object.assign({ begin: db.prepare('BEGIN DEFERRED', self, false, false) }, shared),
			immediate: Object.assign({ begin: db.prepare('BEGIN IMMEDIATE', self, false, false) }, shared),
			exclusive: Object.assign({ begin: db.prepare('BEGIN EXCLUSIVE', self, false, false) }, shared),
		});
	}
	return controller;
};

// Return a new transaction function by wrapping the given function
const wrapTransaction = (apply, fn, db, { begin, commit, rollback, savepoint, release, rollbackTo }) => function sqliteTransaction() {
	let before, after, undo;
	if (db.inTransaction) {
		before = savepoint;
		after = release;
		undo = rollbackTo;
	} else {
		before = begin;
		after = commit;
		undo = rollback;
	}
	before.run();
	try {
		const result = apply.call(fn, this, arguments);
		if (result && typeof result.then === 'function') {
			throw new TypeError('Transaction function cannot return a promise');
		}
		after.run();
		return result;
	} catch (ex) {
		if (db.inTransaction) {
			undo.run();
			if (undo !== rollback) after.run();
		}
		throw ex;
	}
};


/***/ }),

/***/ 463:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {

"use strict";

const { cppdb } = __nccwpck_require__(952);

exports.prepare = function prepare(sql) {
	return this[cppdb].prepare(sql, this, false, false);
};

exports.exec = function exec(sql) {
	this[cppdb].exec(sql);
	return this;
};

exports.close = function close() {
	this[cppdb].close();
	return this;
};

exports.loadExtension = function loadExtension(...args) {
	this[cppdb].loadExtension(...args);
	return this;
};

exports.defaultSafeIntegers = function defaultSafeIntegers(...args) {
	this[cppdb].defaultSafeIntegers(...args);
	return this;
};

exports.unsafeMode = function unsafeMode(...args) {
	this[cppdb].unsafeMode(...args);
	return this;
};

exports.getters = {
	name: {
		get: function name() { return this[cppdb].name; },
		enumerable: true,
	},
	open: {
		get: function open() { return this[cppdb].open; },
		enumerable: true,
	},
	inTransaction: {
		get: function inTransaction() { return this[cppdb].inTransaction; },
		enumerable: true,
	},
	readonly: {
		get: function readonly() { return this[cppdb].readonly; },
		enumerable: true,
	},
	memory: {
		get: function memory() { return this[cppdb].memory; },
		enumerable: true,
	},
};


/***/ }),

/***/ 483:
/***/ ((module) => {

"use strict";


class SqliteError extends Error {
	constructor(message, code) {
		if (typeof code !== 'string') {
			throw new TypeError('Expected second argument to be a string');
		}

		super('' + message);
		this.code = code;

		if (typeof Error.captureStackTrace === 'function') {
			Error.captureStackTrace(this, SqliteError);
		}
	}
}

Object.defineProperty(SqliteError.prototype, 'name', {
	value: 'SqliteError',
	writable: true,
	enumerable: false,
	configurable: true,
});

module.exports = SqliteError;


/***/ }),

/***/ 952:
/***/ ((__unused_webpack_module, exports) => {

"use strict";


exports.getBooleanOption = (options, key) => {
	let value = false;
	if (key in options && typeof (value = options[key]) !== 'boolean') {
		throw new TypeError(`Expected the "${key}" option to be a boolean`);
	}
	return value;
};

exports.cppdb = Symbol();
exports.inspect = Symbol.for('nodejs.util.inspect.custom');


/***/ }),

/***/ 102:
/***/ ((module) => {

function webpackEmptyContext(req) {
	var e = new Error("Cannot find module '" + req + "'");
	e.code = 'MODULE_NOT_FOUND';
	throw e;
}
webpackEmptyContext.keys = () => ([]);
webpackEmptyContext.resolve = webpackEmptyContext;
webpackEmptyContext.id = 102;
module.exports = webpackEmptyContext;

/***/ }),

/***/ 362:
/***/ ((module) => {

"use strict";
module.exports = require("./programs.js");

/***/ }),

/***/ 896:
/***/ ((module) => {

"use strict";
module.exports = require("fs");

/***/ }),

/***/ 928:
/***/ ((module) => {

"use strict";
module.exports = require("path");

/***/ }),

/***/ 23:
/***/ ((module) => {

"use strict";
module.exports = require("util");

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
// This entry need to be wrapped in an IIFE because it need to be in strict mode.
(() => {
"use strict";

// NAMESPACE OBJECT: ./node_modules/@actions/core/lib/core.js
var core_namespaceObject = {};
__nccwpck_require__.r(core_namespaceObject);
__nccwpck_require__.d(core_namespaceObject, {
  ExitCode: () => (ExitCode),
  addPath: () => (addPath),
  debug: () => (debug),
  endGroup: () => (endGroup),
  error: () => (error),
  exportVariable: () => (exportVariable),
  getBooleanInput: () => (getBooleanInput),
  getIDToken: () => (getIDToken),
  getInput: () => (getInput),
  getMultilineInput: () => (getMultilineInput),
  getState: () => (getState),
  group: () => (group),
  info: () => (info),
  isDebug: () => (isDebug),
  markdownSummary: () => (markdownSummary),
  notice: () => (notice),
  platform: () => (external_node_os_namespaceObject_0),
  saveState: () => (saveState),
  setCommandEcho: () => (setCommandEcho),
  setFailed: () => (setFailed),
  setOutput: () => (setOutput),
  setSecret: () => (setSecret),
  startGroup: () => (startGroup),
  summary: () => (summary),
  toPlatformPath: () => (toPlatformPath),
  toPosixPath: () => (toPosixPath),
  toWin32Path: () => (toWin32Path),
  warning: () => (warning)
});

// NAMESPACE OBJECT: ./src/audit/rules/evidence.ts
var evidence_namespaceObject = {};
__nccwpck_require__.r(evidence_namespaceObject);
__nccwpck_require__.d(evidence_namespaceObject, {
  codexNotRun: () => (codexNotRun),
  homeBypassed: () => (homeBypassed),
  unreadableStore: () => (unreadableStore)
});

// NAMESPACE OBJECT: ./src/audit/rules/jobs.ts
var rules_jobs_namespaceObject = {};
__nccwpck_require__.r(rules_jobs_namespaceObject);
__nccwpck_require__.d(rules_jobs_namespaceObject, {
  agentUnsandboxed: () => (agentUnsandboxed),
  extractionError: () => (extractionError),
  failedAgent: () => (failedAgent),
  jobAbandoned: () => (jobAbandoned),
  jobError: () => (jobError),
  jobRecovered: () => (jobRecovered)
});

// NAMESPACE OBJECT: ./src/audit/rules/policy.ts
var rules_policy_namespaceObject = {};
__nccwpck_require__.r(rules_policy_namespaceObject);
__nccwpck_require__.d(rules_policy_namespaceObject, {
  importEnabled: () => (importEnabled),
  unexpectedJob: () => (unexpectedJob),
  unexpectedStore: () => (unexpectedStore)
});

;// CONCATENATED MODULE: external "os"
const external_os_namespaceObject = require("os");
;// CONCATENATED MODULE: ./node_modules/@actions/core/lib/utils.js
// We use any as a valid input type
/* eslint-disable @typescript-eslint/no-explicit-any */
/**
 * Sanitizes an input into a string so it can be passed into issueCommand safely
 * @param input input to sanitize into a string
 */
function toCommandValue(input) {
    if (input === null || input === undefined) {
        return '';
    }
    else if (typeof input === 'string' || input instanceof String) {
        return input;
    }
    return JSON.stringify(input);
}
/**
 *
 * @param annotationProperties
 * @returns The command properties to send with the actual annotation command
 * See IssueCommandProperties: https://github.com/actions/runner/blob/main/src/Runner.Worker/ActionCommandManager.cs#L646
 */
function toCommandProperties(annotationProperties) {
    if (!Object.keys(annotationProperties).length) {
        return {};
    }
    return {
        title: annotationProperties.title,
        file: annotationProperties.file,
        line: annotationProperties.startLine,
        endLine: annotationProperties.endLine,
        col: annotationProperties.startColumn,
        endColumn: annotationProperties.endColumn
    };
}
//# sourceMappingURL=utils.js.map
;// CONCATENATED MODULE: ./node_modules/@actions/core/lib/command.js


/**
 * Issues a command to the GitHub Actions runner
 *
 * @param command - The command name to issue
 * @param properties - Additional properties for the command (key-value pairs)
 * @param message - The message to include with the command
 * @remarks
 * This function outputs a specially formatted string to stdout that the Actions
 * runner interprets as a command. These commands can control workflow behavior,
 * set outputs, create annotations, mask values, and more.
 *
 * Command Format:
 *   ::name key=value,key=value::message
 *
 * @example
 * ```typescript
 * // Issue a warning annotation
 * issueCommand('warning', {}, 'This is a warning message');
 * // Output: ::warning::This is a warning message
 *
 * // Set an environment variable
 * issueCommand('set-env', { name: 'MY_VAR' }, 'some value');
 * // Output: ::set-env name=MY_VAR::some value
 *
 * // Add a secret mask
 * issueCommand('add-mask', {}, 'secretValue123');
 * // Output: ::add-mask::secretValue123
 * ```
 *
 * @internal
 * This is an internal utility function that powers the public API functions
 * such as setSecret, warning, error, and exportVariable.
 */
function issueCommand(command, properties, message) {
    const cmd = new Command(command, properties, message);
    process.stdout.write(cmd.toString() + external_os_namespaceObject.EOL);
}
function issue(name, message = '') {
    issueCommand(name, {}, message);
}
const CMD_STRING = '::';
class Command {
    constructor(command, properties, message) {
        if (!command) {
            command = 'missing.command';
        }
        this.command = command;
        this.properties = properties;
        this.message = message;
    }
    toString() {
        let cmdStr = CMD_STRING + this.command;
        if (this.properties && Object.keys(this.properties).length > 0) {
            cmdStr += ' ';
            let first = true;
            for (const key in this.properties) {
                if (this.properties.hasOwnProperty(key)) {
                    const val = this.properties[key];
                    if (val) {
                        if (first) {
                            first = false;
                        }
                        else {
                            cmdStr += ',';
                        }
                        cmdStr += `${key}=${escapeProperty(val)}`;
                    }
                }
            }
        }
        cmdStr += `${CMD_STRING}${escapeData(this.message)}`;
        return cmdStr;
    }
}
function escapeData(s) {
    return toCommandValue(s)
        .replace(/%/g, '%25')
        .replace(/\r/g, '%0D')
        .replace(/\n/g, '%0A');
}
function escapeProperty(s) {
    return toCommandValue(s)
        .replace(/%/g, '%25')
        .replace(/\r/g, '%0D')
        .replace(/\n/g, '%0A')
        .replace(/:/g, '%3A')
        .replace(/,/g, '%2C');
}
//# sourceMappingURL=command.js.map
;// CONCATENATED MODULE: external "crypto"
const external_crypto_namespaceObject = require("crypto");
// EXTERNAL MODULE: external "fs"
var external_fs_ = __nccwpck_require__(896);
;// CONCATENATED MODULE: ./node_modules/@actions/core/lib/file-command.js
// For internal use, subject to change.
// We use any as a valid input type
/* eslint-disable @typescript-eslint/no-explicit-any */




function issueFileCommand(command, message) {
    const filePath = process.env[`GITHUB_${command}`];
    if (!filePath) {
        throw new Error(`Unable to find environment variable for file command ${command}`);
    }
    if (!external_fs_.existsSync(filePath)) {
        throw new Error(`Missing file at path: ${filePath}`);
    }
    external_fs_.appendFileSync(filePath, `${toCommandValue(message)}${external_os_namespaceObject.EOL}`, {
        encoding: 'utf8'
    });
}
function prepareKeyValueMessage(key, value) {
    const delimiter = `ghadelimiter_${external_crypto_namespaceObject.randomUUID()}`;
    const convertedValue = toCommandValue(value);
    // These should realistically never happen, but just in case someone finds a
    // way to exploit uuid generation let's not allow keys or values that contain
    // the delimiter.
    if (key.includes(delimiter)) {
        throw new Error(`Unexpected input: name should not contain the delimiter "${delimiter}"`);
    }
    if (convertedValue.includes(delimiter)) {
        throw new Error(`Unexpected input: value should not contain the delimiter "${delimiter}"`);
    }
    return `${key}<<${delimiter}${external_os_namespaceObject.EOL}${convertedValue}${external_os_namespaceObject.EOL}${delimiter}`;
}
//# sourceMappingURL=file-command.js.map
// EXTERNAL MODULE: external "path"
var external_path_ = __nccwpck_require__(928);
;// CONCATENATED MODULE: external "node:os"
const external_node_os_namespaceObject = require("node:os");
var external_node_os_namespaceObject_0 = /*#__PURE__*/__nccwpck_require__.t(external_node_os_namespaceObject, 2);
var external_node_os_default = /*#__PURE__*/__nccwpck_require__.n(external_node_os_namespaceObject);
;// CONCATENATED MODULE: ./node_modules/@actions/core/lib/summary.js
var __awaiter = (undefined && undefined.__awaiter) || function (thisArg, _arguments, P, generator) {
    function adopt(value) { return value instanceof P ? value : new P(function (resolve) { resolve(value); }); }
    return new (P || (P = Promise))(function (resolve, reject) {
        function fulfilled(value) { try { step(generator.next(value)); } catch (e) { reject(e); } }
        function rejected(value) { try { step(generator["throw"](value)); } catch (e) { reject(e); } }
        function step(result) { result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected); }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
    });
};


const { access, appendFile, writeFile } = external_fs_.promises;
const SUMMARY_ENV_VAR = 'GITHUB_STEP_SUMMARY';
const SUMMARY_DOCS_URL = 'https://docs.github.com/actions/using-workflows/workflow-commands-for-github-actions#adding-a-job-summary';
class Summary {
    constructor() {
        this._buffer = '';
    }
    /**
     * Finds the summary file path from the environment, rejects if env var is not found or file does not exist
     * Also checks r/w permissions.
     *
     * @returns step summary file path
     */
    filePath() {
        return __awaiter(this, void 0, void 0, function* () {
            if (this._filePath) {
                return this._filePath;
            }
            const pathFromEnv = process.env[SUMMARY_ENV_VAR];
            if (!pathFromEnv) {
                throw new Error(`Unable to find environment variable for $${SUMMARY_ENV_VAR}. Check if your runtime environment supports job summaries.`);
            }
            try {
                yield access(pathFromEnv, external_fs_.constants.R_OK | external_fs_.constants.W_OK);
            }
            catch (_a) {
                throw new Error(`Unable to access summary file: '${pathFromEnv}'. Check if the file has correct read/write permissions.`);
            }
            this._filePath = pathFromEnv;
            return this._filePath;
        });
    }
    /**
     * Wraps content in an HTML tag, adding any HTML attributes
     *
     * @param {string} tag HTML tag to wrap
     * @param {string | null} content content within the tag
     * @param {[attribute: string]: string} attrs key-value list of HTML attributes to add
     *
     * @returns {string} content wrapped in HTML element
     */
    wrap(tag, content, attrs = {}) {
        const htmlAttrs = Object.entries(attrs)
            .map(([key, value]) => ` ${key}="${value}"`)
            .join('');
        if (!content) {
            return `<${tag}${htmlAttrs}>`;
        }
        return `<${tag}${htmlAttrs}>${content}</${tag}>`;
    }
    /**
     * Writes text in the buffer to the summary buffer file and empties buffer. Will append by default.
     *
     * @param {SummaryWriteOptions} [options] (optional) options for write operation
     *
     * @returns {Promise<Summary>} summary instance
     */
    write(options) {
        return __awaiter(this, void 0, void 0, function* () {
            const overwrite = !!(options === null || options === void 0 ? void 0 : options.overwrite);
            const filePath = yield this.filePath();
            const writeFunc = overwrite ? writeFile : appendFile;
            yield writeFunc(filePath, this._buffer, { encoding: 'utf8' });
            return this.emptyBuffer();
        });
    }
    /**
     * Clears the summary buffer and wipes the summary file
     *
     * @returns {Summary} summary instance
     */
    clear() {
        return __awaiter(this, void 0, void 0, function* () {
            return this.emptyBuffer().write({ overwrite: true });
        });
    }
    /**
     * Returns the current summary buffer as a string
     *
     * @returns {string} string of summary buffer
     */
    stringify() {
        return this._buffer;
    }
    /**
     * If the summary buffer is empty
     *
     * @returns {boolen} true if the buffer is empty
     */
    isEmptyBuffer() {
        return this._buffer.length === 0;
    }
    /**
     * Resets the summary buffer without writing to summary file
     *
     * @returns {Summary} summary instance
     */
    emptyBuffer() {
        this._buffer = '';
        return this;
    }
    /**
     * Adds raw text to the summary buffer
     *
     * @param {string} text content to add
     * @param {boolean} [addEOL=false] (optional) append an EOL to the raw text (default: false)
     *
     * @returns {Summary} summary instance
     */
    addRaw(text, addEOL = false) {
        this._buffer += text;
        return addEOL ? this.addEOL() : this;
    }
    /**
     * Adds the operating system-specific end-of-line marker to the buffer
     *
     * @returns {Summary} summary instance
     */
    addEOL() {
        return this.addRaw(external_os_namespaceObject.EOL);
    }
    /**
     * Adds an HTML codeblock to the summary buffer
     *
     * @param {string} code content to render within fenced code block
     * @param {string} lang (optional) language to syntax highlight code
     *
     * @returns {Summary} summary instance
     */
    addCodeBlock(code, lang) {
        const attrs = Object.assign({}, (lang && { lang }));
        const element = this.wrap('pre', this.wrap('code', code), attrs);
        return this.addRaw(element).addEOL();
    }
    /**
     * Adds an HTML list to the summary buffer
     *
     * @param {string[]} items list of items to render
     * @param {boolean} [ordered=false] (optional) if the rendered list should be ordered or not (default: false)
     *
     * @returns {Summary} summary instance
     */
    addList(items, ordered = false) {
        const tag = ordered ? 'ol' : 'ul';
        const listItems = items.map(item => this.wrap('li', item)).join('');
        const element = this.wrap(tag, listItems);
        return this.addRaw(element).addEOL();
    }
    /**
     * Adds an HTML table to the summary buffer
     *
     * @param {SummaryTableCell[]} rows table rows
     *
     * @returns {Summary} summary instance
     */
    addTable(rows) {
        const tableBody = rows
            .map(row => {
            const cells = row
                .map(cell => {
                if (typeof cell === 'string') {
                    return this.wrap('td', cell);
                }
                const { header, data, colspan, rowspan } = cell;
                const tag = header ? 'th' : 'td';
                const attrs = Object.assign(Object.assign({}, (colspan && { colspan })), (rowspan && { rowspan }));
                return this.wrap(tag, data, attrs);
            })
                .join('');
            return this.wrap('tr', cells);
        })
            .join('');
        const element = this.wrap('table', tableBody);
        return this.addRaw(element).addEOL();
    }
    /**
     * Adds a collapsable HTML details element to the summary buffer
     *
     * @param {string} label text for the closed state
     * @param {string} content collapsable content
     *
     * @returns {Summary} summary instance
     */
    addDetails(label, content) {
        const element = this.wrap('details', this.wrap('summary', label) + content);
        return this.addRaw(element).addEOL();
    }
    /**
     * Adds an HTML image tag to the summary buffer
     *
     * @param {string} src path to the image you to embed
     * @param {string} alt text description of the image
     * @param {SummaryImageOptions} options (optional) addition image attributes
     *
     * @returns {Summary} summary instance
     */
    addImage(src, alt, options) {
        const { width, height } = options || {};
        const attrs = Object.assign(Object.assign({}, (width && { width })), (height && { height }));
        const element = this.wrap('img', null, Object.assign({ src, alt }, attrs));
        return this.addRaw(element).addEOL();
    }
    /**
     * Adds an HTML section heading element
     *
     * @param {string} text heading text
     * @param {number | string} [level=1] (optional) the heading level, default: 1
     *
     * @returns {Summary} summary instance
     */
    addHeading(text, level) {
        const tag = `h${level}`;
        const allowedTag = ['h1', 'h2', 'h3', 'h4', 'h5', 'h6'].includes(tag)
            ? tag
            : 'h1';
        const element = this.wrap(allowedTag, text);
        return this.addRaw(element).addEOL();
    }
    /**
     * Adds an HTML thematic break (<hr>) to the summary buffer
     *
     * @returns {Summary} summary instance
     */
    addSeparator() {
        const element = this.wrap('hr', null);
        return this.addRaw(element).addEOL();
    }
    /**
     * Adds an HTML line break (<br>) to the summary buffer
     *
     * @returns {Summary} summary instance
     */
    addBreak() {
        const element = this.wrap('br', null);
        return this.addRaw(element).addEOL();
    }
    /**
     * Adds an HTML blockquote to the summary buffer
     *
     * @param {string} text quote text
     * @param {string} cite (optional) citation url
     *
     * @returns {Summary} summary instance
     */
    addQuote(text, cite) {
        const attrs = Object.assign({}, (cite && { cite }));
        const element = this.wrap('blockquote', text, attrs);
        return this.addRaw(element).addEOL();
    }
    /**
     * Adds an HTML anchor tag to the summary buffer
     *
     * @param {string} text link text/content
     * @param {string} href hyperlink
     *
     * @returns {Summary} summary instance
     */
    addLink(text, href) {
        const element = this.wrap('a', text, { href });
        return this.addRaw(element).addEOL();
    }
}
const _summary = new Summary();
/**
 * @deprecated use `core.summary`
 */
const markdownSummary = _summary;
const summary = _summary;
//# sourceMappingURL=summary.js.map
;// CONCATENATED MODULE: ./node_modules/@actions/core/lib/path-utils.js

/**
 * toPosixPath converts the given path to the posix form. On Windows, \\ will be
 * replaced with /.
 *
 * @param pth. Path to transform.
 * @return string Posix path.
 */
function toPosixPath(pth) {
    return pth.replace(/[\\]/g, '/');
}
/**
 * toWin32Path converts the given path to the win32 form. On Linux, / will be
 * replaced with \\.
 *
 * @param pth. Path to transform.
 * @return string Win32 path.
 */
function toWin32Path(pth) {
    return pth.replace(/[/]/g, '\\');
}
/**
 * toPlatformPath converts the given path to a platform-specific path. It does
 * this by replacing instances of / and \ with the platform-specific path
 * separator.
 *
 * @param pth The path to platformize.
 * @return string The platform-specific path.
 */
function toPlatformPath(pth) {
    return pth.replace(/[/\\]/g, external_path_.sep);
}
//# sourceMappingURL=path-utils.js.map
;// CONCATENATED MODULE: ./node_modules/@actions/core/lib/core.js
var core_awaiter = (undefined && undefined.__awaiter) || function (thisArg, _arguments, P, generator) {
    function adopt(value) { return value instanceof P ? value : new P(function (resolve) { resolve(value); }); }
    return new (P || (P = Promise))(function (resolve, reject) {
        function fulfilled(value) { try { step(generator.next(value)); } catch (e) { reject(e); } }
        function rejected(value) { try { step(generator["throw"](value)); } catch (e) { reject(e); } }
        function step(result) { result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected); }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
    });
};






/**
 * The code to exit an action
 */
var ExitCode;
(function (ExitCode) {
    /**
     * A code indicating that the action was successful
     */
    ExitCode[ExitCode["Success"] = 0] = "Success";
    /**
     * A code indicating that the action was a failure
     */
    ExitCode[ExitCode["Failure"] = 1] = "Failure";
})(ExitCode || (ExitCode = {}));
//-----------------------------------------------------------------------
// Variables
//-----------------------------------------------------------------------
/**
 * Sets env variable for this action and future actions in the job
 * @param name the name of the variable to set
 * @param val the value of the variable. Non-string values will be converted to a string via JSON.stringify
 */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
function exportVariable(name, val) {
    const convertedVal = toCommandValue(val);
    process.env[name] = convertedVal;
    const filePath = process.env['GITHUB_ENV'] || '';
    if (filePath) {
        return issueFileCommand('ENV', prepareKeyValueMessage(name, val));
    }
    issueCommand('set-env', { name }, convertedVal);
}
/**
 * Registers a secret which will get masked from logs
 *
 * @param secret - Value of the secret to be masked
 * @remarks
 * This function instructs the Actions runner to mask the specified value in any
 * logs produced during the workflow run. Once registered, the secret value will
 * be replaced with asterisks (***) whenever it appears in console output, logs,
 * or error messages.
 *
 * This is useful for protecting sensitive information such as:
 * - API keys
 * - Access tokens
 * - Authentication credentials
 * - URL parameters containing signatures (SAS tokens)
 *
 * Note that masking only affects future logs; any previous appearances of the
 * secret in logs before calling this function will remain unmasked.
 *
 * @example
 * ```typescript
 * // Register an API token as a secret
 * const apiToken = "abc123xyz456";
 * setSecret(apiToken);
 *
 * // Now any logs containing this value will show *** instead
 * console.log(`Using token: ${apiToken}`); // Outputs: "Using token: ***"
 * ```
 */
function setSecret(secret) {
    issueCommand('add-mask', {}, secret);
}
/**
 * Prepends inputPath to the PATH (for this action and future actions)
 * @param inputPath
 */
function addPath(inputPath) {
    const filePath = process.env['GITHUB_PATH'] || '';
    if (filePath) {
        issueFileCommand('PATH', inputPath);
    }
    else {
        issueCommand('add-path', {}, inputPath);
    }
    process.env['PATH'] = `${inputPath}${external_path_.delimiter}${process.env['PATH']}`;
}
/**
 * Gets the value of an input.
 * Unless trimWhitespace is set to false in InputOptions, the value is also trimmed.
 * Returns an empty string if the value is not defined.
 *
 * @param     name     name of the input to get
 * @param     options  optional. See InputOptions.
 * @returns   string
 */
function getInput(name, options) {
    const val = process.env[`INPUT_${name.replace(/ /g, '_').toUpperCase()}`] || '';
    if (options && options.required && !val) {
        throw new Error(`Input required and not supplied: ${name}`);
    }
    if (options && options.trimWhitespace === false) {
        return val;
    }
    return val.trim();
}
/**
 * Gets the values of an multiline input.  Each value is also trimmed.
 *
 * @param     name     name of the input to get
 * @param     options  optional. See InputOptions.
 * @returns   string[]
 *
 */
function getMultilineInput(name, options) {
    const inputs = getInput(name, options)
        .split('\n')
        .filter(x => x !== '');
    if (options && options.trimWhitespace === false) {
        return inputs;
    }
    return inputs.map(input => input.trim());
}
/**
 * Gets the input value of the boolean type in the YAML 1.2 "core schema" specification.
 * Support boolean input list: `true | True | TRUE | false | False | FALSE` .
 * The return value is also in boolean type.
 * ref: https://yaml.org/spec/1.2/spec.html#id2804923
 *
 * @param     name     name of the input to get
 * @param     options  optional. See InputOptions.
 * @returns   boolean
 */
function getBooleanInput(name, options) {
    const trueValue = ['true', 'True', 'TRUE'];
    const falseValue = ['false', 'False', 'FALSE'];
    const val = getInput(name, options);
    if (trueValue.includes(val))
        return true;
    if (falseValue.includes(val))
        return false;
    throw new TypeError(`Input does not meet YAML 1.2 "Core Schema" specification: ${name}\n` +
        `Support boolean input list: \`true | True | TRUE | false | False | FALSE\``);
}
/**
 * Sets the value of an output.
 *
 * @param     name     name of the output to set
 * @param     value    value to store. Non-string values will be converted to a string via JSON.stringify
 */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
function setOutput(name, value) {
    const filePath = process.env['GITHUB_OUTPUT'] || '';
    if (filePath) {
        return issueFileCommand('OUTPUT', prepareKeyValueMessage(name, value));
    }
    process.stdout.write(external_os_namespaceObject.EOL);
    issueCommand('set-output', { name }, toCommandValue(value));
}
/**
 * Enables or disables the echoing of commands into stdout for the rest of the step.
 * Echoing is disabled by default if ACTIONS_STEP_DEBUG is not set.
 *
 */
function setCommandEcho(enabled) {
    issue('echo', enabled ? 'on' : 'off');
}
//-----------------------------------------------------------------------
// Results
//-----------------------------------------------------------------------
/**
 * Sets the action status to failed.
 * When the action exits it will be with an exit code of 1
 * @param message add error issue message
 */
function setFailed(message) {
    process.exitCode = ExitCode.Failure;
    error(message);
}
//-----------------------------------------------------------------------
// Logging Commands
//-----------------------------------------------------------------------
/**
 * Gets whether Actions Step Debug is on or not
 */
function isDebug() {
    return process.env['RUNNER_DEBUG'] === '1';
}
/**
 * Writes debug message to user log
 * @param message debug message
 */
function debug(message) {
    issueCommand('debug', {}, message);
}
/**
 * Adds an error issue
 * @param message error issue message. Errors will be converted to string via toString()
 * @param properties optional properties to add to the annotation.
 */
function error(message, properties = {}) {
    issueCommand('error', toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
/**
 * Adds a warning issue
 * @param message warning issue message. Errors will be converted to string via toString()
 * @param properties optional properties to add to the annotation.
 */
function warning(message, properties = {}) {
    issueCommand('warning', toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
/**
 * Adds a notice issue
 * @param message notice issue message. Errors will be converted to string via toString()
 * @param properties optional properties to add to the annotation.
 */
function notice(message, properties = {}) {
    issueCommand('notice', toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
/**
 * Writes info to log with console.log.
 * @param message info message
 */
function info(message) {
    process.stdout.write(message + external_os_namespaceObject.EOL);
}
/**
 * Begin an output group.
 *
 * Output until the next `groupEnd` will be foldable in this group
 *
 * @param name The name of the output group
 */
function startGroup(name) {
    issue('group', name);
}
/**
 * End an output group.
 */
function endGroup() {
    issue('endgroup');
}
/**
 * Wrap an asynchronous function call in a group.
 *
 * Returns the same type as the function itself.
 *
 * @param name The name of the group
 * @param fn The function to wrap in the group
 */
function group(name, fn) {
    return core_awaiter(this, void 0, void 0, function* () {
        startGroup(name);
        let result;
        try {
            result = yield fn();
        }
        finally {
            endGroup();
        }
        return result;
    });
}
//-----------------------------------------------------------------------
// Wrapper action state
//-----------------------------------------------------------------------
/**
 * Saves state for current action, the state can only be retrieved by this action's post job execution.
 *
 * @param     name     name of the state to store
 * @param     value    value to store. Non-string values will be converted to a string via JSON.stringify
 */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
function saveState(name, value) {
    const filePath = process.env['GITHUB_STATE'] || '';
    if (filePath) {
        return issueFileCommand('STATE', prepareKeyValueMessage(name, value));
    }
    issueCommand('save-state', { name }, toCommandValue(value));
}
/**
 * Gets the value of an state set by this action's main execution.
 *
 * @param     name     name of the state to get
 * @returns   string
 */
function getState(name) {
    return process.env[`STATE_${name}`] || '';
}
function getIDToken(aud) {
    return core_awaiter(this, void 0, void 0, function* () {
        return yield external_node_os_namespaceObject.OidcClient.getIDToken(aud);
    });
}
/**
 * Summary exports
 */

/**
 * @deprecated use core.summary
 */

/**
 * Path exports
 */

/**
 * Platform utilities exports
 */

//# sourceMappingURL=core.js.map
;// CONCATENATED MODULE: external "node:fs"
const external_node_fs_namespaceObject = require("node:fs");
var external_node_fs_default = /*#__PURE__*/__nccwpck_require__.n(external_node_fs_namespaceObject);
;// CONCATENATED MODULE: external "node:path"
const external_node_path_namespaceObject = require("node:path");
var external_node_path_default = /*#__PURE__*/__nccwpck_require__.n(external_node_path_namespaceObject);
;// CONCATENATED MODULE: ./src/platform/errors.ts
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}
function codeOf(error) {
    return error?.code;
}

;// CONCATENATED MODULE: ./src/platform/files.ts




const MIB = 1024 * 1024;
function expandTilde(file) {
    return /^~($|[\\/])/.test(file) ? external_node_path_default().join(external_node_os_default().homedir(), file.slice(1)) : file;
}
/** The path with links resolved, or the path itself if it cannot be reached. */
function files_realPath(file) {
    return external_node_fs_default().existsSync(file) ? external_node_fs_default().realpathSync.native(file) : external_node_path_default().resolve(file);
}
function isInside(folder, file) {
    const relative = external_node_path_default().relative(folder, file);
    return relative.split((external_node_path_default()).sep)[0] !== '..' && !external_node_path_default().isAbsolute(relative);
}
function isFolder(file) {
    return external_node_fs_default().existsSync(file) && external_node_fs_default().statSync(file).isDirectory();
}
function files_namesIn(folder) {
    return isFolder(folder) ? external_node_fs_default().readdirSync(folder).sort() : [];
}
/** Decodes UTF-8, dropping a byte order mark. */
function decodeText(bytes, origin) {
    try {
        return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    }
    catch {
        throw new Error(`${origin} is not UTF-8 text. Save it as UTF-8.`);
    }
}
function refuseOverOneMiB(size, origin) {
    if (size > MIB)
        throw new Error(`${origin} is larger than the limit of 1 MiB.`);
}
/** Reads a configuration or login file; undefined if there is none. */
function readSmallText(file) {
    const stats = external_node_fs_default().statSync(file, { throwIfNoEntry: false });
    if (!stats)
        return undefined;
    if (!stats.isFile())
        throw new Error(`${file} is not a regular file.`);
    refuseOverOneMiB(stats.size, file);
    return decodeText(external_node_fs_default().readFileSync(file), file);
}
function files_writePrivate(file, content) {
    fs.writeFileSync(file, content, { mode: 0o600 });
}
function writeFiles(root, files) {
    for (const [name, content] of files) {
        const file = path.join(root, name);
        fs.mkdirSync(path.dirname(file), { recursive: true });
        fs.writeFileSync(file, content);
    }
}
function files_remove(target) {
    const options = { recursive: true, force: true, maxRetries: 3 };
    try {
        external_node_fs_default().rmSync(target, options);
    }
    catch (error) {
        if (codeOf(error) === 'EBUSY')
            throw error;
        // Copied skills and tools' caches can hold read-only folders.
        makeFoldersWritable(target);
        external_node_fs_default().rmSync(target, options);
    }
}
function makeFoldersWritable(target) {
    if (!external_node_fs_default().lstatSync(target).isDirectory())
        return;
    external_node_fs_default().chmodSync(target, 0o700);
    for (const name of external_node_fs_default().readdirSync(target))
        makeFoldersWritable(external_node_path_default().join(target, name));
}

;// CONCATENATED MODULE: ./src/codex/home-layout.ts



const HOME_VARIABLE = 'CODEX_HOME';
const CONFIG_FILE = 'config.toml';
const HOOKS_FILE = 'hooks.json';
const LOGIN_FILE = 'auth.json';
const MCP_LOGIN_FILE = '.credentials.json';
const ENV_FILE = '.env';
/** Credentials, and shell snapshots, which hold the whole environment. */
const home_layout_SECRET_ENTRIES = [LOGIN_FILE, MCP_LOGIN_FILE, ENV_FILE, 'secrets', 'shell_snapshots'];
/** What a user sets up, besides config files and logins. */
const SETUP_ENTRIES = (/* unused pure expression or super */ null && ([
    'AGENTS.md',
    'AGENTS.override.md',
    'agents',
    'hooks',
    'managed_config.toml',
    'plugins',
    'prompts',
    'rules',
    'skills',
]));
/** Codex unpacks its own skills here at every start. */
const BUILT_IN_SKILLS = external_node_path_default().join('skills', '.system');
const STATE_ENTRY = /^(memories.*|.*\.sqlite.*|(archived_)?sessions|history\.jsonl|session_index\.jsonl|log|tmp)$/;
/** History, databases and memories: what Codex accumulates in a home. */
function isStateEntry(name) {
    return STATE_ENTRY.test(name);
}
/** config.toml, and the files that `--profile` selects. */
function home_layout_isConfigFile(name) {
    return name === CONFIG_FILE || name.endsWith(`.${CONFIG_FILE}`);
}
function homeOfUser(userHome) {
    return external_node_path_default().join(userHome, '.codex');
}
function defaultHome() {
    return homeOfUser(external_node_os_default().homedir());
}
/** The home that Codex would use in this step. */
function currentHome() {
    return external_node_path_default().resolve(process.env[HOME_VARIABLE] || defaultHome());
}
function hasTranscripts(home) {
    return files_namesIn(home).includes('sessions');
}
/** `codex --version` and `codex login` leave none of these. */
function showsCodexRan(home) {
    return files_namesIn(home).some((name) => /^(installation_id|sessions|.*\.sqlite)$/.test(name));
}
/** A trusted repository's own config, which beats the home's. */
function projectConfigFile(project) {
    return external_node_path_default().join(homeOfUser(project), CONFIG_FILE);
}

;// CONCATENATED MODULE: ./src/platform/runner.ts



function workspace() {
    return process.env.GITHUB_WORKSPACE || process.cwd();
}
function fromWorkspace(file) {
    return external_node_path_default().resolve(workspace(), expandTilde(file));
}
function runner_runnerTemp() {
    const folder = process.env.RUNNER_TEMP;
    if (!folder)
        throw new Error('RUNNER_TEMP is not set. Run this action on a GitHub Actions runner or under act.');
    return folder;
}
/** A new private folder, which the caller removes. */
function scratchFolder() {
    return external_node_fs_default().mkdtempSync(external_node_path_default().join(runner_runnerTemp(), 'codex-memory-scratch-'));
}
/** A file in the folder of the running bundle: dist/, or the hook's copy of it. */
function shippedFile(name) {
    return external_node_path_default().join(external_node_path_default().dirname(external_node_fs_default().realpathSync(process.argv[1] ?? '.')), name);
}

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
    return STORES.find((store) => path.relative(storeFolder(home, store), folder) === '');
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
    return external_node_fs_default().existsSync(external_node_path_default().join(storeFolder(home, store), WORKSPACE_DIFF));
}
function summaryModifiedAt(home, store) {
    return external_node_fs_default().statSync(external_node_path_default().join(storeFolder(home, store), SUMMARY), { throwIfNoEntry: false })?.mtimeMs;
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

;// CONCATENATED MODULE: ./src/findings.ts
const SEVERITIES = ['error', 'warning', 'notice'];
/** Every finding's code and usual severity. The codes are public interface. */
const CODES = {
    'failed-agent': 'error',
    'job-abandoned': 'error',
    'job-error': 'error',
    'unexpected-v2': 'error',
    'unexpected-v1': 'error',
    'unexpected-job': 'error',
    'unreadable-store': 'error',
    'home-bypassed': 'error',
    'secret-in-memory': 'error',
    'extraction-error': 'warning',
    'job-recovered': 'warning',
    'agent-unsandboxed': 'warning',
    'import-enabled': 'warning',
    'codex-not-run': 'notice',
};
function finding(code, message, fix) {
    return { code, severity: CODES[code], message, fix };
}

;// CONCATENATED MODULE: ./src/report/text.ts
const MAX_QUOTE_LENGTH = 300;
const ESCAPES = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };
/** One line that neither a terminal nor the runner acts on. Control characters are spelt out. */
function text_printable(text) {
    return text
        .toWellFormed()
        .replace(
    // eslint-disable-next-line no-control-regex -- they are what this escapes
    /[\0-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g, (character) => ESCAPES[character] ?? `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`)
        .replaceAll('##[', '##\\[')
        .replace(/^(\s*):(?=:)/, '$1\\:');
}
function escapeHtml(text) {
    return text_printable(text).replace(/[&<>"'`|]/g, (character) => `&#${character.charCodeAt(0)};`);
}
function text_shorten(text, maxLength) {
    return text.length > maxLength ? `${text.slice(0, maxLength - 1).toWellFormed()}…` : text;
}
function quote(text) {
    return `"${text_shorten(text, MAX_QUOTE_LENGTH)}"`;
}
function count(amount, noun) {
    return `${amount === 0 ? 'no' : amount} ${noun}${amount === 1 ? '' : 's'}`;
}
function timestamp(seconds) {
    const date = new Date(seconds * 1000);
    return Number.isNaN(date.getTime()) ? String(seconds) : date.toISOString().replace('.000Z', 'Z');
}

;// CONCATENATED MODULE: ./src/inputs.ts




const MAX_SECONDS = (/* unused pure expression or super */ null && (6 * 3600));
/** Every reader returns undefined for an empty input, which means the default. */
function inputs_textInput(name, options) {
    return getInput(name, options) || undefined;
}
function inputs_pathInput(name) {
    const value = inputs_textInput(name);
    return value && fromWorkspace(value);
}
function inputs_choiceInput(name, choices, aliases = {}) {
    const value = inputs_textInput(name)?.toLowerCase();
    if (value === undefined)
        return undefined;
    const choice = Object.hasOwn(aliases, value) ? aliases[value] : choices.find((choice) => choice === value);
    if (!choice)
        throw invalid(name, `${choices.slice(0, -1).join(', ')} or ${choices.at(-1)}`);
    return choice;
}
function inputs_secondsInput(name) {
    const value = inputs_textInput(name)?.toLowerCase();
    if (value === undefined)
        return undefined;
    const [, amount, unit] = /^(\d+(?:\.\d+)?)\s*([smh]?)$/.exec(value) ?? [];
    const seconds = Number(amount) * (unit === 'h' ? 3600 : unit === 'm' ? 60 : 1);
    if (!(seconds >= 1 && seconds <= MAX_SECONDS))
        throw invalid(name, 'a time from 1s to 6h, such as 90, 90s or 5m');
    return Math.round(seconds);
}
function codesInput(name) {
    const codes = inputs_textInput(name)
        ?.toLowerCase()
        .split(/[\s,]+/)
        .filter(Boolean);
    const unknown = codes?.find((code) => !Object.hasOwn(CODES, code));
    if (unknown)
        throw invalid(name, `any of ${Object.keys(CODES).join(', ')}`, unknown);
    return codes;
}
function invalid(name, expected, value = getInput(name)) {
    return new Error(`Input "${name}" cannot be ${quote(value)}. Use ${expected}.`);
}

;// CONCATENATED MODULE: ./src/policy.ts


function readAuditInputs() {
    const memoryAliases = { false: 'off', none: 'off', disabled: 'off', 1: 'v1', 2: 'v2' };
    return {
        memories: inputs_choiceInput('memories', ['off', ...STORES], memoryAliases),
        failOn: inputs_choiceInput('fail-on', ['error', 'warning', 'never']),
        allow: codesInput('allow'),
        codexHome: inputs_pathInput('codex-home'),
    };
}
function readPolicy() {
    const { memories = 'off', failOn = 'error', allow = [], codexHome } = readAuditInputs();
    const inheritFrom = textInput('inherit-from')?.toLowerCase() ?? 'auto';
    const { GITHUB_WORKFLOW, GITHUB_JOB } = process.env;
    return {
        memories,
        consolidation: choiceInput('consolidation', ['auto', 'skip', 'keep-alive', 'unmanaged']) ?? 'auto',
        keepAliveSeconds: secondsInput('keep-alive-timeout') ?? 300,
        consolidationModel: textInput('consolidation-model'),
        failOn,
        allow,
        keepHome: choiceInput('keep-home', ['true', 'false']) === 'true',
        inheritFrom: ['auto', 'none'].includes(inheritFrom) ? inheritFrom : (pathInput('inherit-from') ?? 'auto'),
        codexHome,
        memoriesFrom: pathInput('memories-from'),
        cache: choiceInput('cache', ['true', 'read-only', 'false']) ?? 'false',
        // The same text as action.yml's default in a job with no matrix. Only that default can see a matrix.
        cacheKey: (textInput('cache-key') ?? `${GITHUB_WORKFLOW}/${GITHUB_JOB}/null`).toLowerCase(),
    };
}
function storeOf(policy) {
    return policy.memories === 'off' ? undefined : policy.memories;
}

;// CONCATENATED MODULE: ./src/report/log.ts


/** The runner's limit for one annotation. */
const MAX_ANNOTATION_LENGTH = 4096;
const PROPERTIES = { title: 'codex-memory-guard' };
function logInfo(text) {
    info(text_printable(text));
}
function logWarning(text) {
    core.warning(shorten(printable(text), MAX_ANNOTATION_LENGTH), PROPERTIES);
}
function logError(text) {
    error(text_shorten(text_printable(text), MAX_ANNOTATION_LENGTH), PROPERTIES);
}

;// CONCATENATED MODULE: ./src/report/annotations.ts



/** The runner shows ten annotations of each severity for a step, and drops the rest. */
const MAX_PER_SEVERITY = 10;
function annotationsFor(findings) {
    return SEVERITIES.flatMap((severity) => {
        const all = findings.filter((found) => found.severity === severity);
        if (all.length <= MAX_PER_SEVERITY)
            return all.map(annotate);
        const rest = all.splice(MAX_PER_SEVERITY - 1);
        const title = `codex-memory-guard: ${rest.map(({ code }) => code).join(', ')}`;
        return [...all.map(annotate), { severity, title, text: 'See the job summary for these findings.' }];
    });
}
function annotate({ code, severity, message, fix }) {
    const ending = `\nFix: ${fix}`;
    const text = text_shorten(text_printable(message), MAX_ANNOTATION_LENGTH - ending.length) + ending;
    return { severity, title: `codex-memory-guard: ${code}`, text };
}

;// CONCATENATED MODULE: ./src/report/summary.ts

// Markdown is not interpreted inside a block of HTML, so escaping text for HTML is all the escaping it needs.
const ICONS = { error: '❌', warning: '⚠️', notice: 'ℹ️' };
/** With these, the worst case stays under the runner's 1 MiB, past which it drops the summary. */
const MAX_TEXT_LENGTH = 2000;
const MAX_COMMANDS_BYTES = 200_000;
function renderSummary(report) {
    const passed = report.verdict === 'pass';
    const heading = `### ${passed ? '✅' : '❌'} Codex memory guard: ${report.verdict}`;
    const findings = report.findings.length > 0 ? report.findings.map(renderFinding) : ['No findings.'];
    const facts = factsOf(report).map(([name, value]) => `<tr><th align="left">${name}</th><td>${summary_text(value)}</td></tr>`);
    const table = ['<table>', ...facts, '</table>'].join('\n');
    return `${[heading, ...findings, table, ...report.hiddenAgents.map(renderAgent)].join('\n\n')}\n\n`;
}
function factsOf(report) {
    const { policy, activeStore, memory } = report;
    const consolidation = policy.consolidation && policy.memories !== 'off';
    const facts = [
        ['Memories', policy.memories ?? 'no policy given'],
        ['Consolidation', consolidation && `${policy.consolidation} (${policy.reason})`],
        ['Codex', report.codexVersion ?? 'not seen'],
        ['Home', report.home],
        [
            'Store in use',
            !policy.consolidation &&
                `${activeStore.enabled ? '' : 'none, as the config leaves memories off; with them on, '}${activeStore.store}, because ${activeStore.reason}`,
        ],
        ...report.stores.map((store) => [`Store ${store.store}`, describeStore(store)]),
        ['Restored', memory?.restored],
        ['Learned', memory?.learned],
        ['Saved', memory?.saved],
    ];
    return facts.filter((fact) => typeof fact[1] === 'string');
}
function describeStore({ folderExists, job }) {
    if (!job)
        return folderExists ? 'no job ran' : 'not used';
    const time = job.finishedAt ? ` at ${job.finishedAt}` : job.startedAt ? ` since ${job.startedAt}` : '';
    return `job ${job.status}${time}${job.error ? `: ${job.error}` : ''}`;
}
function renderFinding({ code, severity, message, fix }) {
    const fixHtml = fix
        .split('`')
        .map((part, index) => (index % 2 === 1 ? `<code>${summary_text(part)}</code>` : summary_text(part)))
        .join('');
    return `<p>${ICONS[severity]} <b><code>${code}</code></b> (${severity})<br>${summary_text(message)}<br><b>Fix:</b> ${fixHtml}</p>`;
}
function renderAgent(agent) {
    const duration = agent.durationSeconds === null ? 'did not finish' : `ran for ${agent.durationSeconds} s`;
    const line = `Hidden agent (${agent.store}): ${agent.model} ${duration}, with ${count(agent.commandCount, 'command')}. The session was held for ${agent.heldSeconds} s.`;
    let bytes = 0;
    const shown = agent.commands
        .map((command) => `<li><code>${summary_text(command)}</code></li>`)
        .filter((item) => (bytes += Buffer.byteLength(item)) <= MAX_COMMANDS_BYTES);
    if (shown.length === 0)
        return `<p>${summary_text(line)}</p>`;
    const more = agent.commandCount > shown.length ? [`<p>And ${agent.commandCount - shown.length} more.</p>`] : [];
    return [`<details><summary>${summary_text(line)}</summary>`, '<ol>', ...shown, '</ol>', ...more, '</details>'].join('\n');
}
function summary_text(value) {
    return escapeHtml(text_shorten(value, MAX_TEXT_LENGTH));
}

;// CONCATENATED MODULE: ./src/report/publish.ts




const FAILING = { error: ['error'], warning: ['error', 'warning'], never: [] };
/** Writes the log, the annotations and the job summary, and sets the step's exit code. */
async function publishReport(report, failOn) {
    if (report.findings.some(({ severity }) => FAILING[failOn].includes(severity)))
        process.exitCode = 1;
    for (const [name, value] of factsOf(report))
        logInfo(`${name}: ${value}`);
    for (const { severity, title, text } of annotationsFor(report.findings))
        core_namespaceObject[severity](text, { title });
    logInfo(`Verdict: ${report.verdict}${failOn === 'error' ? '' : ` (fail-on: ${failOn})`}`);
    // Not every runner that speaks the Actions protocol has job summaries.
    if (process.env.GITHUB_STEP_SUMMARY)
        await summary.addRaw(renderSummary(report)).write();
}

;// CONCATENATED MODULE: ./src/codex/jobs.ts


const FAILED_AGENT = 'failed_agent';
const INVALID_ARTIFACTS = 'failed_invalid_artifacts';
const RETRY_DELAY_SECONDS = 3600;
const RETRIES_AT_FIRST = 3;
const COOLDOWN_SECONDS = (/* unused pure expression or super */ null && (6 * 3600));
const STATUSES = new Set(['pending', 'running', 'done', 'error']);
function memoryDatabasesIn(folder) {
    return files_namesIn(folder)
        .filter((name) => /^memories.*\.sqlite$/.test(name))
        .map((name) => ({ file: external_node_path_default().join(folder, name), store: /^memories_(v\d+)/.exec(name)?.[1] ?? 'v1' }));
}
function tablesOf(database) {
    return database.prepare("SELECT name FROM sqlite_master WHERE type = 'table'").pluck().all();
}
/** Given a worker, leaves out other sessions' extractions. Throws if the schema is not the one we know. */
function selectJobs(database, store, worker = null) {
    // Codex has created the file but not yet its first migration.
    if (tablesOf(database).every((table) => table === '_sqlx_migrations'))
        return [];
    const jobs = database
        .prepare(`SELECT :store AS store, iif(kind = 'memory_stage1', 'extraction', 'consolidation') AS kind, status,
              worker_id AS worker, started_at AS startedAt, finished_at AS finishedAt, lease_until AS leaseUntil,
              retry_at AS retryAt, retry_remaining AS retriesLeft,
              substr(CAST(last_error AS TEXT), 1, 8192) AS error
       FROM jobs WHERE :worker IS NULL OR kind != 'memory_stage1' OR worker_id = :worker`)
        .all({ store, worker });
    const unknown = jobs.find((job) => !STATUSES.has(job.status));
    if (unknown)
        throw new Error(`a job has the unknown status "${unknown.status}"`);
    return jobs;
}
function jobs_isConsolidation(job) {
    return job.kind === 'consolidation';
}
function wasClaimed(job) {
    return job.status !== 'pending' || job.error !== null;
}
function succeeded(job) {
    return job.status === 'done' && job.error === null;
}
function failedBefore(job) {
    return job.retriesLeft < RETRIES_AT_FIRST;
}
/** Whether this row makes Codex skip consolidation at `now`. */
function jobs_blocksClaim(job, now) {
    if (job.status === 'running')
        return (job.leaseUntil ?? 0) > now;
    if ((job.retryAt ?? 0) > now)
        return true;
    return job.error === null && (job.finishedAt ?? 0) + COOLDOWN_SECONDS > now;
}

;// CONCATENATED MODULE: ./src/keep-alive/decide.ts

/**
 * How long after the start of a turn a claim can still come. Codex begins within milliseconds, but under a ChatGPT
 * login it asks for the rate limits before it claims. Most turns outlast both, and then nothing is waited for.
 */
const PIPELINE_START_MS = 250;
const CLAIM_MS = 10_000;
function isOwnJob(job, turn) {
    // `exec resume` after a kill meets a row with its own id that nothing is working on.
    return job.worker === turn.session && (job.startedAt ?? 0) >= Math.floor(turn.turnStartedAtMs / 1000);
}
function decide(turn, seen) {
    const own = seen.jobs.filter((job) => isOwnJob(job, turn));
    if (own.some((job) => job.status === 'running'))
        return 'wait';
    if (own.some(isConsolidation))
        return 'settled';
    const row = seen.jobs.find((job) => isConsolidation(job) && job.store === seen.store);
    if (row && blocksClaim(row, seen.nowMs / 1000))
        return 'no-job';
    const elapsed = seen.nowMs - Math.max(turn.turnStartedAtMs, seen.extractingAtMs);
    return elapsed < (seen.pipelineStarted ? CLAIM_MS : PIPELINE_START_MS) ? 'wait' : 'no-job';
}

;// CONCATENATED MODULE: ./src/keep-alive/hook-files.ts


const SETTINGS_FILE = 'settings.json';
function hookFolderIn(directory) {
    return path.join(directory, 'codex-memory-guard-hook');
}
function eventLogIn(directory) {
    return external_node_path_default().join(directory, 'hook-events.jsonl');
}
function prunedFilesIn(directory) {
    return path.join(directory, 'pruned');
}
function readSettings() {
    const file = path.join(path.dirname(process.argv[1] ?? ''), SETTINGS_FILE);
    return JSON.parse(fs.readFileSync(file, 'utf8'));
}
/** One append per event, so that hooks running at once do not mix their lines. */
function appendEvent({ eventLog }, event) {
    fs.appendFileSync(eventLog, `\n${JSON.stringify(event)}`);
}
function readEvents(eventLog) {
    if (!external_node_fs_default().existsSync(eventLog))
        return [];
    return external_node_fs_default().readFileSync(eventLog, 'utf8')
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

;// CONCATENATED MODULE: ./src/audit/hidden-agent.ts



const MAX_COMMANDS = 100;
function agentModel({ store }, { hookEvents }) {
    return hookEvents.filter((event) => event.type === 'agent-start').findLast((event) => event.store === store)
        ?.model;
}
function holdsFor(job, { hookEvents }) {
    return holdsIn(hookEvents).filter((hold) => isOwnJob(job, hold));
}
/** A job can also end without an agent: when the store has not changed, or cannot be prepared. */
function agentRan(job, snapshot) {
    if (agentModel(job, snapshot) || job.status === 'running')
        return true;
    if (job.error !== null)
        return job.error === FAILED_AGENT || job.error === INVALID_ARTIFACTS;
    const modifiedAtMs = snapshot.folders.find(({ store }) => store === job.store)?.summaryModifiedAtMs ?? 0;
    // Codex looks in on a running agent once a second, so such a job never ends in the second it began.
    return job.startedAt !== null && job.finishedAt !== job.startedAt && modifiedAtMs >= job.startedAt * 1000;
}
function hiddenAgents(snapshot) {
    return snapshot.jobs.filter(jobs_isConsolidation).flatMap((job) => {
        const model = agentModel(job, snapshot);
        if (!model)
            return [];
        const commands = snapshot.hookEvents.flatMap((event) => event.type === 'agent-command' && event.store === job.store ? [event.command] : []);
        return {
            store: job.store,
            model,
            durationSeconds: job.finishedAt && job.startedAt && job.finishedAt - job.startedAt,
            heldSeconds: Math.round(totalHeldMs(holdsFor(job, snapshot)) / 100) / 10,
            commandCount: commands.length,
            commands: commands.slice(0, MAX_COMMANDS),
        };
    });
}

;// CONCATENATED MODULE: ./src/audit/rules/evidence.ts



function unreadableStore(snapshot, { session }) {
    if (snapshot.wiped) {
        const message = `A step deleted or emptied ${snapshot.home}, so what Codex did there is unknown.`;
        return [finding('unreadable-store', message, 'Remove that step: the guard deletes the home itself.')];
    }
    if (snapshot.unreadable.length > 0) {
        return snapshot.unreadable.map(({ file, reason }) => finding('unreadable-store', `${file} cannot be read: ${quote(reason)}. It is corrupt, or this Codex has changed its schema.`, 'Update this action, or pin Codex to a release in its compatibility table.'));
    }
    const recorded = new Set(snapshot.jobs.filter(jobs_isConsolidation).map(({ store }) => store));
    const mayHaveRun = snapshot.databasesMissing && session?.mode !== 'skip';
    return snapshot.folders
        .filter(({ store, unfinished }) => (unfinished || mayHaveRun) && !recorded.has(store))
        .map(({ store }) => finding('unreadable-store', `Codex worked on the ${store} store, but its job is in no database that the guard can find. A flag moved the databases, or a step deleted them.`, 'Set `sqlite_home`, if at all, in the `config` input rather than with `-c`.'));
}
function homeBypassed({ bypasses }) {
    return bypasses.map(({ home, threads, jobs }) => ({
        ...finding('home-bypassed', `${count(threads.length, 'Codex session')} of this job ran in ${home}, outside the guard, and started ` +
            `${count(jobs.length, 'memory job')} there. CODEX_HOME was replaced or dropped: by the SDK's env option, ` +
            "sudo, or codex-action's codex-home input or unprivileged-user strategy.", "Pass the guard's `CODEX_HOME` on to Codex. For another user, see the `unprivileged-user` recipe."),
        severity: jobs.length > 0 ? 'error' : 'warning',
    }));
}
function codexNotRun({ home, codexRan, wiped, jobs }) {
    if (codexRan || wiped || jobs.length > 0)
        return [];
    return [
        finding('codex-not-run', `There is no sign of Codex in ${home}. Its step was skipped, or it used a home that the guard cannot know of.`, 'If Codex did run, put the guard step before it and leave `CODEX_HOME` as the guard sets it.'),
    ];
}

;// CONCATENATED MODULE: ./src/codex/capabilities.ts
/** The oldest release on which `npm run compat` has seen each capability. */
const SINCE = {
    versionPin: '0.163.0',
    failedTurnHook: '0.164.0',
    workspaceLock: '0.165.0',
    v2ByDefault: '0.165.0',
};
/** False for an unknown version, and for 0.0.0, which is what a build from source reports. */
function lacks(version, capability) {
    const release = /^\d+\.\d+\.\d+/.exec(version ?? '')?.[0];
    if (release === undefined || release === '0.0.0')
        return false;
    return rank(release) < rank(SINCE[capability]);
}
function rank(release) {
    return release.split('.').reduce((total, part) => total * 1e4 + Number(part), 0);
}

;// CONCATENATED MODULE: ./src/codex/threads.ts

const STATE_DATABASE = /^state_\d+\.sqlite$/;
const HISTORY_DATABASE = /^thread_history_\d+\.sqlite$/;
const BUILT_IN_PROVIDER = 'openai';
const FULL_ACCESS = /"type":"(disabled|danger-full-access|external|external-sandbox|unrestricted)"/;
/** The threads with the given ids, those used since `sinceMs`, and the latest; oldest first. */
function selectThreads(database, ids, sinceMs) {
    if (!tablesOf(database).includes('threads'))
        return [];
    const precise = database
        .prepare("SELECT 1 FROM pragma_table_info('threads') WHERE name = 'updated_at_ms'")
        .get();
    const updatedAtMs = precise ? 'coalesce(updated_at_ms, updated_at * 1000)' : 'updated_at * 1000';
    return database
        .prepare(`SELECT id, rollout_path AS transcript, cwd, cli_version AS version, model_provider AS provider,
              sandbox_policy AS sandbox, ${updatedAtMs} AS updatedAtMs
       FROM threads
       WHERE updated_at >= min(?, (SELECT max(updated_at) FROM threads)) OR id IN (SELECT value FROM json_each(?))
       ORDER BY updatedAtMs`)
        .all(Math.floor(sinceMs / 1000), JSON.stringify(ids))
        .map(({ sandbox, ...thread }) => ({ ...thread, unsandboxed: FULL_ACCESS.test(sandbox) }));
}
/** When the turn that was under way at `time` (in seconds) ended, if it did. */
function selectTurnEnd(database, thread, time) {
    const end = database
        .prepare('SELECT completed_at FROM thread_turns WHERE thread_id = ? AND started_at <= ? ORDER BY started_at DESC')
        .pluck()
        .get(thread, time + 1);
    return end ?? undefined;
}

;// CONCATENATED MODULE: ./src/audit/causes.ts




/** Whether the agent failed by itself, while its session was still alive. */
function failedOnItsOwn(job, snapshot) {
    const holds = holdsFor(job, snapshot);
    if (holds.some(({ outcome }) => outcome === 'settled'))
        return true;
    if (holds.some(({ outcome }) => outcome === 'timeout'))
        return false;
    const turnEndedAt = snapshot.threads.get(job.worker)?.turnEndedAt;
    return turnEndedAt !== undefined && job.finishedAt !== null && job.finishedAt < turnEndedAt;
}
function whyRefused(job, snapshot, { session }) {
    const model = agentModel(job, snapshot) ?? session?.policy.consolidationModel;
    const provider = snapshot.threads.get(job.worker)?.provider ?? BUILT_IN_PROVIDER;
    const named = model ? ` ${quote(model)}` : '';
    const why = `The model refused: the session was still alive when the request to provider ${quote(provider)} for the consolidation model${named} failed.`;
    return provider === BUILT_IN_PROVIDER
        ? {
            why,
            fix: 'Check that the login has quota for that model, or set `consolidation-model` to one it may use.',
        }
        : { why, fix: 'Set `consolidation-model` to a model that this provider serves.' };
}
function whySessionEnded(job, snapshot, { session }) {
    const ended = 'The session ended first';
    if (session?.mode === 'skip') {
        return {
            why: `${ended}, and the agent should not have started.`,
            fix: 'See the `unexpected-job` finding.',
        };
    }
    if (session?.mode !== 'keep-alive') {
        return {
            why: `${ended}: codex exec does not wait for its hidden agent.`,
            fix: session
                ? 'Set `consolidation: auto`, or `keep-alive` to always let it finish.'
                : 'Add the codex-memory-guard step before Codex runs.',
        };
    }
    const holds = holdsFor(job, snapshot);
    const last = holds.find(({ outcome }) => outcome === 'timeout') ?? holds.at(-1);
    const started = snapshot.hookEvents.some((event) => event.type === 'session-start' && event.session === job.worker);
    const version = snapshot.threads.get(job.worker)?.version;
    if (last?.outcome === 'timeout') {
        return {
            why: `${ended}: the keep-alive hook timed out after ${session.policy.keepAliveSeconds} s.`,
            fix: 'Raise `keep-alive-timeout`, or set `consolidation: skip`.',
        };
    }
    if (last && last.outcome !== 'orphaned') {
        return {
            why: `${ended}: the keep-alive hook let it go, ${last.problem ? `unable to read the jobs (${quote(last.problem)})` : 'having seen no job'}.`,
            fix: 'Set `sqlite_home`, if at all, in the `config` input. If it is not set, report this as a bug.',
        };
    }
    // A session killed in its first moments has fired no hook either, but it has also finished no turn.
    const killed = started || last || (job.status === 'running' && !snapshot.threads.get(job.worker)?.turnEndedAt);
    if (!last && started && lacks(version, 'failedTurnHook')) {
        return {
            why: `${ended}: the keep-alive hook never fired, and Codex ${version} fires none when a turn fails.`,
            fix: `Upgrade Codex to ${SINCE.failedTurnHook} or later.`,
        };
    }
    return killed
        ? {
            why: `${ended}: Codex was killed or cancelled ${last ? 'while the keep-alive hook held it' : 'and the keep-alive hook never fired'}.`,
            fix: 'Let Codex exit by itself: check `timeout-minutes` and anything else that stops it.',
        }
        : {
            why: `${ended}: the keep-alive hook never fired, so hooks were off for this session.`,
            fix: 'Run Codex without `--disable hooks` and `--ignore-user-config`, and do not overwrite its `config.toml`.',
        };
}

;// CONCATENATED MODULE: ./src/audit/rules/jobs.ts





function consolidations(snapshot, matches) {
    return snapshot.jobs.filter((job) => jobs_isConsolidation(job) && matches(job));
}
function retry(time) {
    return time ? ` In this home, Codex would not retry before ${timestamp(time)}.` : '';
}
function failedAgent(snapshot, terms) {
    return consolidations(snapshot, (job) => job.error === FAILED_AGENT).map((job) => {
        const { why, fix } = (failedOnItsOwn(job, snapshot) ? whyRefused : whySessionEnded)(job, snapshot, terms);
        const what = `The hidden agent that consolidates ${job.store} memories died (${FAILED_AGENT}).`;
        return finding('failed-agent', `${what} ${why}${retry(job.retryAt)}`, fix);
    });
}
function jobAbandoned(snapshot, terms) {
    return consolidations(snapshot, (job) => job.status === 'running').map((job) => {
        const { why, fix } = whySessionEnded(job, snapshot, terms);
        const what = `The ${job.store} consolidation job is still marked as running, so it is lost unless Codex still is.`;
        return finding('job-abandoned', `${what} ${why}${retry(job.leaseUntil)}`, fix);
    });
}
function jobError(snapshot) {
    const failed = (job) => job.error !== FAILED_AGENT && (job.status === 'error' || job.error !== null);
    return consolidations(snapshot, failed).map((job) => {
        const what = `The ${job.store} consolidation job failed with ${job.error ? quote(job.error) : 'no error text'}.`;
        return job.error === INVALID_ARTIFACTS
            ? finding('job-error', `${what} The agent ended without a valid summary: its model is not up to the task, or its sandbox could not start.${retry(job.retryAt)}`, 'Set `consolidation-model` to a more capable model, if the sandbox works on this runner.')
            : finding('job-error', `${what} Codex could not prepare or record the work; it needs git and a writable home.${retry(job.retryAt)}`, 'Fix the `ERROR` that Codex printed in its step, or set `consolidation: skip`.');
    });
}
function extractionError(snapshot) {
    const failed = snapshot.jobs.filter((job) => job.kind === 'extraction' && job.status === 'error');
    return [...Map.groupBy(failed, (job) => job.error ?? '')]
        .sort(([, a], [, b]) => b.length - a.length)
        .map(([error, group]) => finding('extraction-error', `Extracting memories from ${count(group.length, 'earlier session')} failed with ${quote(error)}.`, 'Set `memories.extract_model` to a model that the provider serves, or `memories.generate_memories = false`.'));
}
function jobRecovered(snapshot, { session }) {
    // In shared databases the failure may be an earlier job's. It is, unless the retry delay has passed in this one.
    const earliest = snapshot.databasesShared && session ? session.startedAtMs / 1000 + RETRY_DELAY_SECONDS : 0;
    const recovered = (job) => succeeded(job) && failedBefore(job) && (job.startedAt ?? 0) >= earliest;
    return consolidations(snapshot, recovered).map((job) => finding('job-recovered', `The ${job.store} consolidation job is done, but an earlier attempt failed, most likely because its session ended first.`, 'Set `consolidation: keep-alive`, so that the first attempt finishes.'));
}
function agentUnsandboxed(snapshot) {
    const unsandboxed = (job) => snapshot.threads.get(job.worker)?.unsandboxed === true && agentRan(job, snapshot);
    return consolidations(snapshot, unsandboxed).map((job) => finding('agent-unsandboxed', `The hidden agent for ${job.store} memories ran with full access and no approvals, which it inherited from its session.`, 'Run Codex with `--sandbox workspace-write`, or set `consolidation: skip` in jobs that need full access.'));
}

;// CONCATENATED MODULE: ./node_modules/smol-toml/dist/error.js
/*!
 * Copyright (c) Squirrel Chat et al., All rights reserved.
 * SPDX-License-Identifier: BSD-3-Clause
 *
 * Redistribution and use in source and binary forms, with or without
 * modification, are permitted provided that the following conditions are met:
 *
 * 1. Redistributions of source code must retain the above copyright notice, this
 *    list of conditions and the following disclaimer.
 * 2. Redistributions in binary form must reproduce the above copyright notice,
 *    this list of conditions and the following disclaimer in the
 *    documentation and/or other materials provided with the distribution.
 * 3. Neither the name of the copyright holder nor the names of its contributors
 *    may be used to endorse or promote products derived from this software without
 *    specific prior written permission.
 *
 * THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS" AND
 * ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE IMPLIED
 * WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
 * DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE
 * FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL
 * DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR
 * SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER
 * CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY,
 * OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
 * OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
 */
function getLineColFromPtr(string, ptr) {
    let lines = string.slice(0, ptr).split(/\r?\n/);
    return [lines.length, lines.pop().length + 1];
}
function makeCodeBlock(string, line, column) {
    let lines = string.split(/\r?\n/);
    let codeblock = '';
    let numberLen = (Math.log10(line + 1) | 0) + 1;
    for (let i = line - 1; i <= line + 1; i++) {
        let l = lines[i - 1];
        if (!l)
            continue;
        codeblock += i.toString().padEnd(numberLen, ' ');
        codeblock += ':  ';
        codeblock += l;
        codeblock += '\n';
        if (i === line) {
            codeblock += ' '.repeat(numberLen + column + 2);
            codeblock += '^\n';
        }
    }
    return codeblock;
}
class TomlError extends Error {
    line;
    column;
    codeblock;
    constructor(message, options) {
        const [line, column] = getLineColFromPtr(options.toml, options.ptr);
        const codeblock = makeCodeBlock(options.toml, line, column);
        super(`Invalid TOML document: ${message}\n\n${codeblock}`, options);
        this.line = line;
        this.column = column;
        this.codeblock = codeblock;
    }
    /** @internal */
    static x(message, ctx, ptr) {
        throw new TomlError(message, { toml: ctx.s, ptr: ptr ?? ctx.p });
    }
}

;// CONCATENATED MODULE: ./node_modules/smol-toml/dist/primitive.js
/*!
 * Copyright (c) Squirrel Chat et al., All rights reserved.
 * SPDX-License-Identifier: BSD-3-Clause
 *
 * Redistribution and use in source and binary forms, with or without
 * modification, are permitted provided that the following conditions are met:
 *
 * 1. Redistributions of source code must retain the above copyright notice, this
 *    list of conditions and the following disclaimer.
 * 2. Redistributions in binary form must reproduce the above copyright notice,
 *    this list of conditions and the following disclaimer in the
 *    documentation and/or other materials provided with the distribution.
 * 3. Neither the name of the copyright holder nor the names of its contributors
 *    may be used to endorse or promote products derived from this software without
 *    specific prior written permission.
 *
 * THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS" AND
 * ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE IMPLIED
 * WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
 * DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE
 * FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL
 * DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR
 * SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER
 * CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY,
 * OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
 * OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
 */

/** @internal */
function parseString(ctx) {
    let startPtr = ctx.p;
    let c = ctx.s.charCodeAt(ctx.p++);
    let first = c;
    let isLiteral = c === 0x27; /* ' */
    let isMultiline = c === ctx.s.charCodeAt(ctx.p) && c === ctx.s.charCodeAt(ctx.p + 1);
    if (isMultiline) {
        // Trim initial newline
        if ((c = ctx.s.charCodeAt(ctx.p += 2)) === 0xa /* \n */)
            ctx.p++;
        else if (c === 0xd /* \r */ && ctx.s.charCodeAt(ctx.p + 1) === 0xa /* \n */)
            ctx.p += 2;
    }
    // For the record: it is not worth it to use a fast-path for literal strings using `indexOf`.
    // Doing a char-by-char iteration ends up dispatching less instructions, for the same wall-clock runtime.
    let parsed = '';
    let sliceStart = ctx.p;
    // states:
    //   0 - decoding
    //   1 - decoding escape
    //   2 - whitespace escape (no newline encountered yet, must fail on non-whitespace)
    //   3 - whitespace escape (newline encountered, allowed to transition back to normal decode)
    let state = 0;
    for (; ctx.p < ctx.s.length; ctx.p++) {
        c = ctx.s.charCodeAt(ctx.p);
        // Deal with newlines first, since that simplifies control character checking and handling across all states
        if (isMultiline && (c === 0xa /* \n */ || (c === 0xd /* \r */ && ctx.s.charCodeAt(ctx.p + 1) === 0xa /* \n */))) {
            state = state && 3;
        }
        // Control characters are banned in TOML, so we throw an error if we encounter them
        else if ((c < 0x20 && c !== 0x9 /* \t */) || c === 0x7f) {
            TomlError.x('control characters are not allowed in strings', ctx);
        }
        // The string might terminate while we're parsing through a newline escape.
        // It must have encountered a newline; otherwise, it'll simply fail in another branch.
        else if ((!state || state === 3) && c === first && (!isMultiline || (ctx.s.charCodeAt(ctx.p + 1) === first && ctx.s.charCodeAt(ctx.p + 2) === first))) {
            if (isMultiline) {
                // If the string ends with 4-5 quotes, then the first 1-2 are part of the string
                if (ctx.s.charCodeAt(ctx.p + 3) === first)
                    ctx.p++;
                if (ctx.s.charCodeAt(ctx.p + 3) === first)
                    ctx.p++;
            }
            // If we're in a newline escape still, then there's nothing to add.
            if (!state) {
                // Avoid a useless concat operation if the string can be used as-is.
                let s = ctx.s.slice(sliceStart, ctx.p);
                parsed = parsed ? parsed + s : s;
            }
            ctx.p += isMultiline ? 3 : 1;
            return parsed;
        }
        // Baseline state; keep moving forward unless an escape sequence starts
        else if (!state) {
            if (!isLiteral && c === 0x5c /* \ */) {
                parsed += ctx.s.slice(sliceStart, (sliceStart = ctx.p));
                state = 1;
            }
        }
        else if (state === 1) {
            if (c === 0x78 /* x */ || c === 0x75 /* u */ || c === 0x55 /* U */) { // Unicode escape
                let errPtr = ctx.p++ - 1;
                let value = 0;
                let len = c === 0x78 /* x */ ? 2 : c === 0x75 /* u */ ? 4 : 8;
                for (let j = 0; j < len; j++, ctx.p++) {
                    let hex = ctx.s.charCodeAt(ctx.p);
                    let digit = 
                    /* 0-9 */ hex >= 0x30 && hex <= 0x39 ? hex - 0x30 :
                        /* A-F */ hex >= 0x41 && hex <= 0x46 ? hex - 0x41 + 10 :
                            /* a-f */ hex >= 0x61 && hex <= 0x66 ? hex - 0x61 + 10 : -1;
                    if (digit < 0)
                        TomlError.x('invalid non-hex character in unicode escape', ctx);
                    value = (value << 4) | digit;
                }
                // Because JS does bitwise on signed 32bit integers, all 0xfzzzzzzz values are actually seen as negative
                if (value < 0 || value > 0x10ffff || (value >= 0xd800 && value <= 0xdfff)) {
                    TomlError.x('invalid unicode escape', ctx, errPtr);
                }
                parsed += String.fromCodePoint(value);
                sliceStart = ctx.p--;
                state = 0;
            }
            // Newline escape sequence. We only need to care about spaces and tabs; newlines are dealt with earlier
            else if (isMultiline && (c === 0x20 || c === 0x9 /* \t */)) {
                state = 2;
            }
            // Basic escape sequence
            else {
                if (c === 0x62 /* b */)
                    parsed += '\b';
                else if (c === 0x74 /* t */)
                    parsed += '\t';
                else if (c === 0x6e /* n */)
                    parsed += '\n';
                else if (c === 0x66 /* f */)
                    parsed += '\f';
                else if (c === 0x72 /* r */)
                    parsed += '\r';
                else if (c === 0x65 /* e */)
                    parsed += '\x1b';
                else if (c === 0x22 /* " */)
                    parsed += '"';
                else if (c === 0x5c /* \ */)
                    parsed += '\\';
                else
                    TomlError.x('unrecognised escape sequence', ctx);
                sliceStart = ctx.p + 1;
                state = 0;
            }
        }
        // Newline escape continuation: keep moving forward until the first non-whitespace char
        else if (c !== 0x20 && c !== 0x9 /* \t */) {
            if (state === 2)
                TomlError.x('invalid escape: only line-ending whitespace may be escaped', ctx, sliceStart);
            // State cannot be zero, or we'd have branched earlier already.
            // If it's a backslash, immediately transition to the escape state so it can be processed.
            state = !isLiteral && c === 0x5c /* \ */ ? 1 : 0;
            sliceStart = ctx.p;
        }
    }
    TomlError.x('unfinished string', ctx, startPtr);
}

;// CONCATENATED MODULE: ./node_modules/smol-toml/dist/date.js
/*!
 * Copyright (c) Squirrel Chat et al., All rights reserved.
 * SPDX-License-Identifier: BSD-3-Clause
 *
 * Redistribution and use in source and binary forms, with or without
 * modification, are permitted provided that the following conditions are met:
 *
 * 1. Redistributions of source code must retain the above copyright notice, this
 *    list of conditions and the following disclaimer.
 * 2. Redistributions in binary form must reproduce the above copyright notice,
 *    this list of conditions and the following disclaimer in the
 *    documentation and/or other materials provided with the distribution.
 * 3. Neither the name of the copyright holder nor the names of its contributors
 *    may be used to endorse or promote products derived from this software without
 *    specific prior written permission.
 *
 * THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS" AND
 * ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE IMPLIED
 * WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
 * DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE
 * FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL
 * DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR
 * SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER
 * CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY,
 * OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
 * OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
 */
let DATE_TIME_RE = /^(\d{4}-\d{2}-\d{2})?[Tt ]?(?:(\d{2}):\d{2}(?::\d{2}(?:\.\d+)?)?)?(Z|z|[-+]\d{2}:\d{2})?$/i;
class TomlDate extends Date {
    #hasDate = false;
    #hasTime = false;
    #offset = null;
    constructor(date, fasttype, unsafeDelim) {
        let hasDate = true;
        let hasTime = true;
        let offset = 'Z';
        let c;
        if (typeof date === 'string') {
            if (fasttype)
                prep: {
                    // Date-time
                    if (fasttype < 3) {
                        if (+date.slice(11, 13) > 23) {
                            date = '';
                            break prep;
                        }
                        // Local
                        if (fasttype === 2) {
                            offset = null;
                            date += 'Z';
                        }
                        // Offset; keep track of offset if not Z
                        else if ((c = date.charCodeAt(date.length - 1)) !== 0x5a /* Z */ && c !== 0x7a /* z */) {
                            offset = date.slice(date.length - 6);
                        }
                        if (unsafeDelim)
                            date = date.slice(0, 10) + 'T' + date.slice(11);
                    }
                    // Time
                    else if (fasttype === 4) {
                        date = +date.slice(0, 2) > 23 ? '' : `0000-01-01T${date}Z`;
                    }
                    hasDate = fasttype !== 4;
                    hasTime = fasttype !== 3;
                }
            else {
                let match = date.match(DATE_TIME_RE);
                if (match) {
                    if (!match[1]) {
                        hasDate = false;
                        date = `0000-01-01T${date}`;
                    }
                    hasTime = !!match[2];
                    // Make sure to use T instead of a space. Breaks in case of extreme values otherwise.
                    hasTime && date[10] === ' ' && (date = date.replace(' ', 'T'));
                    // Do not allow rollover hours.
                    if (match[2] && +match[2] > 23) {
                        date = '';
                    }
                    else {
                        offset = match[3] || null;
                        if (!offset && hasTime)
                            date += 'Z';
                    }
                }
                else {
                    date = '';
                }
            }
        }
        super(date);
        if (!isNaN(this.getTime())) {
            this.#hasDate = hasDate;
            this.#hasTime = hasTime;
            this.#offset = offset;
        }
    }
    isDateTime() {
        return this.#hasDate && this.#hasTime;
    }
    isLocal() {
        return !this.#hasDate || !this.#hasTime || !this.#offset;
    }
    isDate() {
        return this.#hasDate && !this.#hasTime;
    }
    isTime() {
        return this.#hasTime && !this.#hasDate;
    }
    isValid() {
        return this.#hasDate || this.#hasTime;
    }
    toISOString() {
        let iso = super.toISOString();
        // Local Date
        if (this.isDate())
            return iso.slice(0, 10);
        // Local Time
        if (this.isTime())
            return iso.slice(11, 23);
        // Local DateTime
        if (this.#offset === null)
            return iso.slice(0, -1);
        // Offset DateTime
        if (this.#offset === 'Z' || this.#offset === 'z')
            return iso;
        // This part is quite annoying: JS strips the original timezone from the ISO string representation
        // Instead of using a "modified" date and "Z", we restore the representation "as authored"
        let offset = (+(this.#offset.slice(1, 3)) * 60) + +(this.#offset.slice(4, 6));
        offset = this.#offset[0] === '-' ? offset : -offset;
        let offsetDate = new Date(this.getTime() - (offset * 60e3));
        return offsetDate.toISOString().slice(0, -1) + this.#offset;
    }
    static wrapAsOffsetDateTime(jsDate, offset = 'Z') {
        let date = new TomlDate(jsDate);
        date.#offset = offset;
        return date;
    }
    static wrapAsLocalDateTime(jsDate) {
        let date = new TomlDate(jsDate);
        date.#offset = null;
        return date;
    }
    static wrapAsLocalDate(jsDate) {
        let date = new TomlDate(jsDate);
        date.#hasTime = false;
        date.#offset = null;
        return date;
    }
    static wrapAsLocalTime(jsDate) {
        let date = new TomlDate(jsDate);
        date.#hasDate = false;
        date.#offset = null;
        return date;
    }
}

;// CONCATENATED MODULE: ./node_modules/smol-toml/dist/extract.js
/*!
 * Copyright (c) Squirrel Chat et al., All rights reserved.
 * SPDX-License-Identifier: BSD-3-Clause
 *
 * Redistribution and use in source and binary forms, with or without
 * modification, are permitted provided that the following conditions are met:
 *
 * 1. Redistributions of source code must retain the above copyright notice, this
 *    list of conditions and the following disclaimer.
 * 2. Redistributions in binary form must reproduce the above copyright notice,
 *    this list of conditions and the following disclaimer in the
 *    documentation and/or other materials provided with the distribution.
 * 3. Neither the name of the copyright holder nor the names of its contributors
 *    may be used to endorse or promote products derived from this software without
 *    specific prior written permission.
 *
 * THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS" AND
 * ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE IMPLIED
 * WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
 * DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE
 * FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL
 * DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR
 * SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER
 * CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY,
 * OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
 * OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
 */




function isDigit(char, base = 10) {
    return base === 16
        ? (char > 0x2f && char < 0x3a) || (char > 0x40 && char < 0x47) || (char > 0x60 && char < 0x67)
        : (char > 0x2f && char < 0x30 + base);
}
function isEndOfValue(char, delim) {
    // Whitespace -- we're permissive on `\r` for performance; it'll be dealt with later anyway
    return char === 0x20 || char === 0x9 /* \t */ || char === 0xa /* \n */ || char === 0xd /* \r */ ||
        // Structure end or next value delimiter
        (delim && (char === delim || char === 0x2c /* , */)) ||
        // Comment
        char === 0x23; /* # */
}
/** @internal */
function extractValue(ctx, end) {
    let errPtr = ctx.p;
    let c = ctx.s.charCodeAt(ctx.p);
    // Structs
    if (c === 0x5b /* [ */ || c === 0x7b /* { */) {
        ctx.d-- || TomlError.x('document contains excessively nested structures. aborting.', ctx);
        let value = c === 0x5b /* [ */
            ? parseArray(ctx)
            : parseInlineTable(ctx);
        ctx.d++;
        return value;
    }
    // Strings
    if (c === 0x22 /* " */ || c === 0x27 /* ' */) {
        return parseString(ctx);
    }
    // Booleans
    // We can fast-path because the first character is enough to know the only possible value
    if (c === 0x74 /* t */) { // Only possible valid value is `true`
        if (ctx.s.charCodeAt(++ctx.p) !== 0x72 || ctx.s.charCodeAt(++ctx.p) !== 0x75 || ctx.s.charCodeAt(++ctx.p) !== 0x65)
            TomlError.x('invalid value', ctx, errPtr);
        return ctx.p++, true;
    }
    if (c === 0x66 /* f */) { // Only possible valid value is `false`
        if (ctx.s.charCodeAt(++ctx.p) !== 0x61 || ctx.s.charCodeAt(++ctx.p) !== 0x6c || ctx.s.charCodeAt(++ctx.p) !== 0x73 || ctx.s.charCodeAt(++ctx.p) !== 0x65)
            TomlError.x('invalid value', ctx, errPtr);
        return ctx.p++, false;
    }
    if (c === 0x2b /* + */ || c === 0x2d /* - */) {
        return parseNumber(ctx, ctx.p, ctx.s.charCodeAt(++ctx.p), 0x2c - c, end);
    }
    // Rough heuristic, but `parseDate` falls back to number parsing if it's a false positive.
    // e.g.: `a = 1\n-------------- = 1` would match this heuristic, but gracefully fallback to numbers.
    if (ctx.s.charCodeAt(ctx.p + 4) === 0x2d /* - */ && ctx.s.charCodeAt(ctx.p + 7) === 0x2d /* - */) {
        return parseDate(ctx, c, end);
    }
    // Same logic as above; `parseTime` falls back to number parsing if it's a false positive.
    if (ctx.s.charCodeAt(ctx.p + 2) === 0x3a /* : */) {
        return parseTime(ctx, c, end);
    }
    return parseNumber(ctx, ctx.p, c, 0, end);
}
// State:
// 0: init
// 1: integer
// 2: fractional dot
// 3: fractional
// 4: exponent letter
// 5: exponent
// 6: exponent sign
// 7: exponent with sign
// >9: underscore; see below
//     -> 12: was integer
//     -> 14: was fractional
//     -> 16: was exponent
// states 2-5, 14, 16 are ONLY permitted iif base === 10
function parseNumber(ctx, startPtr, startChr, sign, endChr) {
    let c = startChr;
    let state = 0;
    let hasUnderscores = false;
    // (+/-)inf
    if (c === 0x69 /* i */) {
        if (ctx.s.charCodeAt(++ctx.p) !== 0x6e || ctx.s.charCodeAt(++ctx.p) !== 0x66)
            TomlError.x('invalid value', ctx, startPtr);
        return ctx.p++, (sign || 1) / 0;
    }
    // (+/-)nan
    if (c === 0x6e /* n */) {
        if (ctx.s.charCodeAt(++ctx.p) !== 0x61 || ctx.s.charCodeAt(++ctx.p) !== 0x6e)
            TomlError.x('invalid value', ctx, startPtr);
        return ctx.p++, NaN;
    }
    // Leading zero
    // Only allowed cases: `0<EOV>`, `0.(...)`, `0e(...)`, `0x(...)`, `0b(...)`, `0o(...)`
    // FWIW, `0e(...)` is a stupid case, but it's not banned per-se so we have to parse it
    if (c === 0x30 /* 0 */) {
        if (++ctx.p >= ctx.s.length || isEndOfValue(c = ctx.s.charCodeAt(ctx.p), endChr))
            return ctx.bi === true ? 0n : 0; // note: conveniently deals with `-0`
        if (!sign) {
            if (c === 0x78 /* x */)
                return parseIntegerBaseN(ctx, startPtr, 16, endChr);
            else if (c === 0x62 /* b */)
                return parseIntegerBaseN(ctx, startPtr, 2, endChr);
            else if (c === 0x6f /* o */)
                return parseIntegerBaseN(ctx, startPtr, 8, endChr);
        }
        if (c === 0x2e /* . */)
            state = 2;
        else if (c === 0x65 /* e */ || c === 0x45 /* E */)
            state = 4;
        else
            TomlError.x('illegal leading zero', ctx, startPtr);
    }
    // If the 1st char is not a digit by now, then it's not a valid TOML value at all
    else if (!isDigit(c))
        TomlError.x('invalid value', ctx, startPtr);
    while (++ctx.p < ctx.s.length && (c = ctx.s.charCodeAt(ctx.p), !isEndOfValue(c, endChr))) {
        if (!state)
            state = 1; // Detects single-digit numbers we can use a fast parse path for
        // The way the states are numbered is not random: underscores are always permitted in odd-numbered states and
        // never permitted in even-numbered ones.
        if (c === 0x5f /* _ */) {
            if (!(state & 1))
                TomlError.x('illegal underscore', ctx);
            state += 11; // 11 is a marker that makes the state even and greater than 9; see the numbering + rationale above
            hasUnderscores = true;
        }
        // Transition to fractional part.
        else if (state === 1 && c === 0x2e /* . */)
            state = 2;
        // Transition to exponent part.
        else if ((state === 1 || state === 3) && (c === 0x65 /* e */ || c === 0x45 /* E */))
            state = 4;
        // + and - are permitted in state 4 only (handled before entering the function for state 0)
        else if (state === 4 && (c === 0x2b /* + */ || c === 0x2d /* - */)) {
            state = 6;
        }
        // All special cases have been handled; only digits are allowed here
        else if (!isDigit(c))
            TomlError.x(`illegal character in numeric literal`, ctx);
        // Clear state flags
        else if (state > 9)
            state -= 11;
        else if (!(state & 1))
            state++;
    }
    // Single-char number; we can fast-path these very easily.
    if (!state) {
        let val = (startChr - 0x30 /* 0 */) * (sign || 1);
        return ctx.bi === true ? BigInt(val) : val;
    }
    // Even-numbered states absolutely require a digit next; not even end of value is permitted
    if (!(state & 1))
        TomlError.x('unfinished numeric value', ctx, startPtr);
    let str = ctx.s.slice(startPtr, ctx.p);
    if (hasUnderscores)
        str = str.replaceAll('_', ''); // perf: replaceAll 1.25x faster than replace with a regex
    return state > 1
        ? parseFloat(str)
        : parseInteger(ctx, str, 10, startPtr);
}
function parseIntegerBaseN(ctx, startPtr, base, endChr) {
    let c, underscore = 1;
    while (++ctx.p < ctx.s.length && (c = ctx.s.charCodeAt(ctx.p), !isEndOfValue(c, endChr))) {
        if (c === 0x5f /* _ */) {
            if (underscore & 1)
                TomlError.x('illegal underscore', ctx);
            underscore = 3;
        }
        // We only need to check if the number is a valid digit, nothing else is permitted
        else if (!isDigit(c, base))
            TomlError.x(`illegal character in numeric literal`, ctx);
        // Clear underscore flag
        else if (underscore & 1)
            underscore--;
    }
    // Trailing underscore is not allowed
    if (underscore & 1)
        TomlError.x('unfinished numeric value', ctx);
    let str = ctx.s.slice(startPtr + 2, ctx.p);
    if (underscore)
        str = str.replaceAll('_', ''); // perf: replaceAll 1.25x faster than replace with a regex
    return parseInteger(ctx, str, base, startPtr);
}
function parseInteger(ctx, str, base, startPtr) {
    if (ctx.bi !== true)
        int: {
            let val = parseInt(str, base);
            if (!Number.isSafeInteger(val)) {
                if (ctx.bi)
                    break int;
                TomlError.x('integer value cannot be represented losslessly', ctx, startPtr);
            }
            return val;
        }
    return base === 10 ? BigInt(str) : BigInt((base === 2 ? '0b' : base === 8 ? '0o' : '0x') + str);
}
function parseDate(ctx, c, endChr) {
    let startPtr = ctx.p++, unsafeSeparator;
    if (!isDigit(c) ||
        !isDigit(ctx.s.charCodeAt(ctx.p++)) ||
        !isDigit(ctx.s.charCodeAt(ctx.p++)) ||
        !isDigit(ctx.s.charCodeAt(ctx.p++))) {
        return parseNumber(ctx, ctx.p = startPtr, c, 0, endChr);
    }
    ctx.p += 5;
    if (!isDigit(ctx.s.charCodeAt(ctx.p++)))
        TomlError.x('invalid date-time: date part is malformed', ctx, startPtr);
    if (ctx.p >= ctx.s.length || (((c = ctx.s.charCodeAt(ctx.p)) !== 0x20 || (unsafeSeparator = true, !isDigit(ctx.s.charCodeAt(ctx.p + 1)))) && c !== 0x54 /* T */ && c !== 0x74 /* t */)) {
        let t = ctx.s.slice(startPtr, ctx.p);
        return readDate(ctx, t, 3, false, startPtr);
    }
    if (ctx.s.charCodeAt(ctx.p += 3) !== 0x3a /* : */)
        TomlError.x('invalid date-time: time part is malformed', ctx, startPtr);
    if (ctx.s.charCodeAt(ctx.p += 3) === 0x3a /* : */)
        ctx.p += 3;
    if (ctx.s.charCodeAt(ctx.p) === 0x2e /* . */)
        while (isDigit(ctx.s.charCodeAt(++ctx.p)))
            ;
    if (c = ctx.s.charCodeAt(ctx.p)) {
        if (c === 0x5a /* Z */ || c === 0x7a /* z */) {
            let t = ctx.s.slice(startPtr, ++ctx.p);
            return readDate(ctx, t, 1, unsafeSeparator, startPtr, '[+00:00]');
        }
        if (c === 0x2b /* + */ || c === 0x2d /* - */) {
            // Temporal's ZonedDateTime is weird asf when it comes to dealing with traditional offsets...
            // It's 1.2x faster to allocate a new string to pass to ZDT than use Instant.toZonedDateTimeISO
            let t = ctx.s.slice(startPtr, ctx.p += 6);
            return readDate(ctx, t, 1, unsafeSeparator, startPtr, !ctx.ld && ('[' + ctx.s.slice(ctx.p - 6, ctx.p) + ']'));
        }
    }
    let t = ctx.s.slice(startPtr, ctx.p);
    return readDate(ctx, t, 2, unsafeSeparator, startPtr);
}
function parseTime(ctx, c, endChr) {
    let start = ctx.p;
    if (!isDigit(c) || !isDigit(ctx.s.charCodeAt(++ctx.p))) {
        return parseNumber(ctx, --ctx.p, c, 0, endChr);
    }
    if (ctx.s.charCodeAt(ctx.p += 4) === 0x3a /* : */)
        ctx.p += 3;
    if (ctx.s.charCodeAt(ctx.p) === 0x2e /* . */)
        while (isDigit(ctx.s.charCodeAt(++ctx.p)))
            ;
    let t = ctx.s.slice(start, ctx.p);
    return readDate(ctx, t, 4, false, start);
}
function readDate(ctx, str, type, unsafeDelim, errPtr, temporalSuffix) {
    if (ctx.ld) {
        let date = new TomlDate(str, type, unsafeDelim);
        if (!date.isValid())
            TomlError.x('invalid date', ctx, errPtr);
        return date;
    }
    try {
        if (temporalSuffix)
            str += temporalSuffix;
        switch (type) {
            case 1: return Temporal.ZonedDateTime.from(str);
            case 2: return Temporal.PlainDateTime.from(str);
            case 3: return Temporal.PlainDate.from(str);
            case 4: return Temporal.PlainTime.from(str);
        }
    }
    catch (e) {
        TomlError.x(e instanceof Error ? e.message : '' + e, ctx, errPtr);
    }
}

;// CONCATENATED MODULE: ./node_modules/smol-toml/dist/util.js
/*!
 * Copyright (c) Squirrel Chat et al., All rights reserved.
 * SPDX-License-Identifier: BSD-3-Clause
 *
 * Redistribution and use in source and binary forms, with or without
 * modification, are permitted provided that the following conditions are met:
 *
 * 1. Redistributions of source code must retain the above copyright notice, this
 *    list of conditions and the following disclaimer.
 * 2. Redistributions in binary form must reproduce the above copyright notice,
 *    this list of conditions and the following disclaimer in the
 *    documentation and/or other materials provided with the distribution.
 * 3. Neither the name of the copyright holder nor the names of its contributors
 *    may be used to endorse or promote products derived from this software without
 *    specific prior written permission.
 *
 * THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS" AND
 * ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE IMPLIED
 * WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
 * DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE
 * FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL
 * DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR
 * SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER
 * CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY,
 * OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
 * OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
 */

/** @internal */
function skipComment(ctx) {
    for (; ctx.p < ctx.s.length; ctx.p++) {
        let c = ctx.s.charCodeAt(ctx.p);
        if (c === 0xa /* \n */)
            break;
        if (c === 0xd /* \r */ && ctx.s.charCodeAt(ctx.p + 1) === 0xa /* \n */) {
            ctx.p++;
            break;
        }
        if ((c < 0x20 && c !== 0x9 /* \t */) || c === 0x7f) {
            TomlError.x('control characters are not allowed in comments', ctx);
        }
    }
}
/** @internal */
function skipVoid(ctx, banNewLines, banComments) {
    let c;
    while (ctx.p < ctx.s.length) {
        while (ctx.p < ctx.s.length && ((c = ctx.s.charCodeAt(ctx.p)) === 0x20 ||
            c === 0x9 /* \t */ ||
            (!banNewLines &&
                (c === 0xa /* \n */ || (c === 0xd /* \r */ && ctx.s.charCodeAt(ctx.p + 1) === 0xa /* \n */)))))
            ctx.p++;
        if (banComments || c !== 0x23 /* # */)
            break;
        skipComment(ctx);
    }
}

;// CONCATENATED MODULE: ./node_modules/smol-toml/dist/struct.js
/*!
 * Copyright (c) Squirrel Chat et al., All rights reserved.
 * SPDX-License-Identifier: BSD-3-Clause
 *
 * Redistribution and use in source and binary forms, with or without
 * modification, are permitted provided that the following conditions are met:
 *
 * 1. Redistributions of source code must retain the above copyright notice, this
 *    list of conditions and the following disclaimer.
 * 2. Redistributions in binary form must reproduce the above copyright notice,
 *    this list of conditions and the following disclaimer in the
 *    documentation and/or other materials provided with the distribution.
 * 3. Neither the name of the copyright holder nor the names of its contributors
 *    may be used to endorse or promote products derived from this software without
 *    specific prior written permission.
 *
 * THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS" AND
 * ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE IMPLIED
 * WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
 * DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE
 * FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL
 * DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR
 * SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER
 * CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY,
 * OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
 * OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
 */




/** @internal */
function parseKey(ctx, end = 0x3d /* = */) {
    // States:
    // 0: before first char
    // 1: parsing bare key
    // 2: after key component
    let startPtr;
    let state = 0;
    let parsed = [];
    let sliceStart;
    let c = ctx.s.charCodeAt(startPtr = ctx.p);
    do {
        // End of key
        if (c === end) {
            if (!state)
                TomlError.x('unexpected end of key', ctx);
            if (state === 1)
                parsed.push(ctx.s.slice(sliceStart, ctx.p));
            return ctx.p++, parsed;
        }
        // Dotted key separator
        else if (c === 0x2e /* . */) {
            if (!state)
                TomlError.x('illegal empty bare key', ctx);
            if (state === 1)
                parsed.push(ctx.s.slice(sliceStart, ctx.p));
            state = 0;
        }
        // Quoted key
        else if (!state && (c === 0x22 /* " */ || c === 0x27 /* ' */)) {
            if (c === ctx.s.charCodeAt(ctx.p + 1) && c === ctx.s.charCodeAt(ctx.p + 2))
                TomlError.x('illegal quoted key: multiline strings are not allowed', ctx);
            parsed.push(parseString(ctx));
            state = 2;
            ctx.p--;
        }
        // Whitespace; no-op in state 0 and 2, end of bare key in state 1
        else if (c === 0x20 || c === 0x9 /* \t */) {
            if (state === 1) {
                parsed.push(ctx.s.slice(sliceStart, ctx.p));
                state = 2;
            }
        }
        // If state is post-key, no character is allowed; otherwise ensure it's a bare-key component
        else if (state === 2 || (c < 0x30 && c !== 0x2d /* - */) || (c > 0x39 && c < 0x41) || (c > 0x5a && c < 0x61 && c !== 0x5f /* _ */) || c > 0x7a) {
            TomlError.x('illegal character in key', ctx);
        }
        // Illegal character
        else if (!state) {
            state = 1;
            sliceStart = ctx.p;
        }
    } while (c = ctx.s.charCodeAt(++ctx.p));
    TomlError.x('incomplete key-value: cannot find end of key', ctx, startPtr);
}
/** @internal */
function parseInlineTable(ctx) {
    let startPtr = ctx.p++;
    let res = Object.create(null);
    let seen = new Set();
    let c;
    while (ctx.p < ctx.s.length) {
        skipVoid(ctx);
        if ((c = ctx.s.charCodeAt(ctx.p)) === 0x7d /* } */) {
            ctx.p++;
            return res;
        }
        let k;
        let t = res;
        let hasOwn = false;
        let errPtr = ctx.p;
        let key = parseKey(ctx);
        for (let i = 0; i < key.length; i++) {
            if (i)
                t = hasOwn ? t[k] : (t[k] = Object.create(null));
            k = key[i];
            if ((hasOwn = Object.hasOwn(t, k)) && (typeof t[k] !== 'object' || seen.has(t[k]))) {
                TomlError.x('trying to redefine an already defined value', ctx, errPtr);
            }
            let unsafe = k === '__proto__';
            if (ctx.uk && (unsafe || k === 'constructor')) {
                t = ctx.uk !== 1 && TomlError.x('document contains an unsafe property', ctx, errPtr);
                break;
            }
            if (!hasOwn && unsafe) {
                Object.defineProperty(t, k, { enumerable: true, configurable: true, writable: true });
            }
        }
        if (hasOwn) {
            TomlError.x('trying to redefine an already defined value', ctx, errPtr);
        }
        skipVoid(ctx, true, true);
        let value = extractValue(ctx, 0x7d /* } */);
        if (t && typeof (t[k] = value) === 'object')
            seen.add(value);
        skipVoid(ctx);
        if ((c = ctx.s.charCodeAt(ctx.p++)) === 0x7d /* } */) {
            return res;
        }
        if (c !== 0x2c /* , */)
            TomlError.x('expected comma or end of structure', ctx, ctx.p - 1);
    }
    TomlError.x('unfinished table', ctx, startPtr);
}
/** @internal */
function parseArray(ctx) {
    let startPtr = ctx.p++;
    let res = [];
    let c;
    while (ctx.p < ctx.s.length) {
        skipVoid(ctx);
        if ((c = ctx.s.charCodeAt(ctx.p)) === 0x5d /* ] */) {
            ctx.p++;
            return res;
        }
        res.push(extractValue(ctx, 0x5d /* ] */));
        skipVoid(ctx);
        if ((c = ctx.s.charCodeAt(ctx.p++)) === 0x5d /* ] */) {
            return res;
        }
        if (c !== 0x2c /* , */)
            TomlError.x('expected comma or end of structure', ctx, ctx.p - 1);
    }
    TomlError.x('unfinished array', ctx, startPtr);
}

;// CONCATENATED MODULE: ./node_modules/smol-toml/dist/parse.js
/*!
 * Copyright (c) Squirrel Chat et al., All rights reserved.
 * SPDX-License-Identifier: BSD-3-Clause
 *
 * Redistribution and use in source and binary forms, with or without
 * modification, are permitted provided that the following conditions are met:
 *
 * 1. Redistributions of source code must retain the above copyright notice, this
 *    list of conditions and the following disclaimer.
 * 2. Redistributions in binary form must reproduce the above copyright notice,
 *    this list of conditions and the following disclaimer in the
 *    documentation and/or other materials provided with the distribution.
 * 3. Neither the name of the copyright holder nor the names of its contributors
 *    may be used to endorse or promote products derived from this software without
 *    specific prior written permission.
 *
 * THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS" AND
 * ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE IMPLIED
 * WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
 * DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE
 * FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL
 * DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR
 * SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER
 * CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY,
 * OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
 * OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
 */




function peekTable(ctx, key, table, meta, type) {
    let t = table;
    let m = meta;
    let k;
    let hasOwn = false;
    let state;
    for (let i = 0; i < key.length; i++) {
        if (i) {
            t = hasOwn ? t[k] : (t[k] = Object.create(null));
            m = (state = m[k]).c;
            if (type === 0 /* Type.DOTTED */ && (state.t === 1 /* Type.EXPLICIT */ || state.t === 2 /* Type.ARRAY */)) {
                return null;
            }
            if (state.t === 2 /* Type.ARRAY */) {
                let l = t.length - 1;
                t = t[l];
                m = m[l].c;
            }
        }
        k = key[i];
        if ((hasOwn = Object.hasOwn(t, k)) && m[k]?.t === 0 /* Type.DOTTED */ && m[k]?.d) {
            return null;
        }
        if (!hasOwn) {
            let unsafe = k === '__proto__';
            if (ctx.uk && (unsafe || k === 'constructor'))
                return false;
            if (unsafe) {
                Object.defineProperty(t, k, { enumerable: true, configurable: true, writable: true });
                Object.defineProperty(m, k, { enumerable: true, configurable: true, writable: true });
            }
            m[k] = {
                t: i < key.length - 1 && type === 2 /* Type.ARRAY */
                    ? 3 /* Type.ARRAY_DOTTED */ : type,
                d: false,
                i: 0,
                c: Object.create(null),
            };
        }
    }
    state = m[k];
    if (state.t !== type && !(type === 1 /* Type.EXPLICIT */ && state.t === 3 /* Type.ARRAY_DOTTED */)) {
        // Bad key type!
        return null;
    }
    if (type === 2 /* Type.ARRAY */) {
        if (!state.d) {
            state.d = true;
            t[k] = [];
        }
        t[k].push(t = Object.create(null));
        state.c[state.i++] = (state = { t: 1 /* Type.EXPLICIT */, d: false, i: 0, c: Object.create(null) });
    }
    if (state.d) {
        // Redefining a table!
        return null;
    }
    state.d = true;
    if (type === 1 /* Type.EXPLICIT */) {
        t = hasOwn ? t[k] : (t[k] = Object.create(null));
    }
    else if (type === 0 /* Type.DOTTED */ && hasOwn) {
        return null;
    }
    return [k, t, state.c];
}
function validateTablePeek(ctx, peek, ptr) {
    if (peek === null || ctx.uk === 2)
        TomlError.x(peek === null
            ? 'trying to redefine an already defined table or value'
            : 'document contains an unsafe property', ctx, ptr);
}
function parse(toml, options = {}) {
    let ctx = {
        s: toml,
        p: 0,
        d: options.maxDepth ?? 1000,
        bi: options.integersAsBigInt ?? false,
        ld: options.useLegacyDate ?? true,
        uk: options.unsafeKeyBehaviour === 'throw' ? 2 : options.unsafeKeyBehaviour === 'drop' ? 1 : 0,
    };
    let res = Object.create(null);
    let meta = Object.create(null);
    let tmp;
    let skipping = false;
    let tbl = res;
    let m = meta;
    // BOM is allowed, skip.
    // JS is UTF-16, so we have to check for the UTF-16 BOM instead of the UTF-8 BOM sequence!
    if (toml.charCodeAt(0) === 0xfeff)
        ctx.p++;
    skipVoid(ctx);
    while (ctx.p < toml.length) {
        if (toml.charCodeAt(ctx.p) === 0x5b /* [ */) {
            let isTableArray = toml.charCodeAt(++ctx.p) === 0x5b; /* [ */
            tmp = ctx.p += +isTableArray;
            skipping = false;
            let k = parseKey(ctx, 0x5d /* ] */);
            if (isTableArray) {
                if (toml.charCodeAt(ctx.p) !== 0x5d /* ] */) {
                    TomlError.x('expected end of table array declaration', ctx);
                }
                ctx.p++;
            }
            let p = peekTable(ctx, k, res, meta, isTableArray ? 2 /* Type.ARRAY */ : 1 /* Type.EXPLICIT */);
            if (!p) {
                validateTablePeek(ctx, p, tmp);
                skipping = true;
            }
            else {
                m = p[2];
                tbl = p[1];
            }
        }
        else {
            tmp = ctx.p;
            let k = parseKey(ctx);
            let p = peekTable(ctx, k, tbl, m, 0 /* Type.DOTTED */);
            if (!p && !skipping)
                validateTablePeek(ctx, p, tmp);
            skipVoid(ctx, true, true);
            let v = extractValue(ctx, void 0);
            if (p && !skipping)
                p[1][p[0]] = v;
        }
        skipVoid(ctx, true);
        if (ctx.p < toml.length && (tmp = toml.charCodeAt(ctx.p)) !== 0xa /* \n */ && (tmp !== 0xd /* \r */ || toml.charCodeAt(ctx.p + 1) !== 0xa /* \n */)) {
            TomlError.x('each key-value declaration must be followed by an end-of-line', ctx);
        }
        skipVoid(ctx);
    }
    return res;
}

;// CONCATENATED MODULE: ./node_modules/smol-toml/dist/stringify.js
/*!
 * Copyright (c) Squirrel Chat et al., All rights reserved.
 * SPDX-License-Identifier: BSD-3-Clause
 *
 * Redistribution and use in source and binary forms, with or without
 * modification, are permitted provided that the following conditions are met:
 *
 * 1. Redistributions of source code must retain the above copyright notice, this
 *    list of conditions and the following disclaimer.
 * 2. Redistributions in binary form must reproduce the above copyright notice,
 *    this list of conditions and the following disclaimer in the
 *    documentation and/or other materials provided with the distribution.
 * 3. Neither the name of the copyright holder nor the names of its contributors
 *    may be used to endorse or promote products derived from this software without
 *    specific prior written permission.
 *
 * THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS" AND
 * ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE IMPLIED
 * WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
 * DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE
 * FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL
 * DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR
 * SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER
 * CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY,
 * OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
 * OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
 */
let BARE_KEY = /^[a-z0-9-_]+$/i;
let HAS_WELLFORMED = !!(''.isWellFormed);
function extendedTypeOf(obj) {
    let type = typeof obj;
    if (type === 'object') {
        if (Array.isArray(obj))
            return 'array';
        if (typeof obj.getUTCDate === 'function' && obj instanceof Date)
            return 'date';
        if (globalThis.Temporal) {
            if (obj.until) {
                if (obj instanceof Temporal.ZonedDateTime)
                    return 'temporal/tz+uc';
                if (obj instanceof Temporal.PlainDateTime || obj instanceof Temporal.PlainDate)
                    return 'temporal/uc';
                if (obj instanceof Temporal.PlainTime || obj instanceof Temporal.Instant)
                    return 'temporal';
                if (obj instanceof Temporal.PlainYearMonth)
                    return 'temporal/x';
            }
            else if ((obj.toPlainDate && obj instanceof Temporal.PlainMonthDay) ||
                (obj.negated && obj instanceof Temporal.Duration)) {
                return 'temporal/x';
            }
        }
    }
    return type;
}
function isArrayOfTables(obj) {
    for (let i = 0; i < obj.length; i++) {
        if (extendedTypeOf(obj[i]) !== 'object')
            return false;
    }
    return obj.length != 0;
}
function formatWellFormedStringUnchecked(s) {
    return JSON.stringify(s).replaceAll('\x7f', '\\u007f');
}
function formatString(s) {
    return formatWellFormedStringUnchecked(HAS_WELLFORMED ? s.toWellFormed() : s);
}
function formatKey(s) {
    if (BARE_KEY.test(s))
        return s;
    if (HAS_WELLFORMED && !s.isWellFormed())
        throw new RangeError('key contains illegal lone surrogates');
    return formatWellFormedStringUnchecked(s);
}
function stringifyValue(val, type, depth, numberAsFloat, strictTemporal) {
    if (depth === 0) {
        throw new Error('Could not stringify the object: maximum object depth exceeded');
    }
    switch (type) {
        // @ts-expect-error -- intentional fallthrough case
        case 'number':
            if (isNaN(val))
                return 'nan';
            if (val === Infinity)
                return 'inf';
            if (val === -Infinity)
                return '-inf';
            if (Number.isInteger(val) && (numberAsFloat || !Number.isSafeInteger(val)))
                return val.toFixed(1);
        case 'bigint':
        case 'boolean':
        case 'temporal':
            return val.toString();
        case 'string':
            return formatString(val);
        case 'date':
            if (isNaN(val.getTime()))
                throw new TypeError('cannot serialize invalid date');
            return val.toISOString();
        case 'object':
            return stringifyInlineTable(val, depth, numberAsFloat, strictTemporal);
        case 'array':
            return stringifyArray(val, depth, numberAsFloat, strictTemporal);
        // @ts-expect-error -- intentional fallthrough case
        case 'temporal/tz+uc':
            if (strictTemporal) {
                let tz = val.timeZoneId;
                let tzc = tz.charCodeAt(0);
                if (
                // Classic offset
                tzc !== 0x2b /* + */ && tzc !== 0x2d /* - */ &&
                    (
                    // Fast pre-check pass; see below for the actually accepted values
                    (tzc !== 0x55 /* U */ && tzc !== 0x47 /* G */ && tzc !== 0x5a /* Z */ && tzc !== 0x45 /* E */) ||
                        (
                        // UTC and its aliases; Temporal implementations don't all canonicalise unfortunately
                        tz !== 'UTC' && tz !== 'UCT' && tz !== 'Universal' && tz !== 'Zulu' &&
                            // GMT is a TZ but it's for all intents and purposes equivalent to UTC. Safe to downgrade.
                            !tz.startsWith('GMT') && tz !== 'Greenwich' &&
                            // Etc/* are all safe to downgrade to offset (either UTC, GMT, or offset)
                            !tz.startsWith('Etc/')))) {
                    throw new TypeError('Temporal objects with an IANA timezone are not allowed in Temporal strict mode');
                }
            }
        case 'temporal/uc':
            if (strictTemporal && val.calendarId !== 'iso8601')
                throw new TypeError('Temporal objects with a non-default calendar are not allowed in Temporal strict mode');
            return val.toString({
                calendarName: 'never',
                timeZoneName: 'never',
            });
        case 'temporal/x':
            throw new TypeError('Unsupported ' + val[Symbol.toStringTag]);
    }
}
function stringifyInlineTable(obj, depth, numberAsFloat, strictTemporal) {
    let keys = Object.keys(obj);
    if (keys.length === 0)
        return '{}';
    let res = '{ ';
    for (let i = 0; i < keys.length; i++) {
        let k = keys[i];
        if (i)
            res += ', ';
        res += formatKey(k) + ' = ' + stringifyValue(obj[k], extendedTypeOf(obj[k]), depth - 1, numberAsFloat, strictTemporal);
    }
    return res + ' }';
}
function stringifyArray(array, depth, numberAsFloat, strictTemporal) {
    if (array.length === 0)
        return '[]';
    let res = '[ ';
    for (let i = 0; i < array.length; i++) {
        if (i)
            res += ', ';
        if (array[i] === null || array[i] === void 0) {
            throw new TypeError('arrays cannot contain null or undefined values');
        }
        res += stringifyValue(array[i], extendedTypeOf(array[i]), depth - 1, numberAsFloat, strictTemporal);
    }
    return res + ' ]';
}
function stringifyArrayTable(array, key, depth, numberAsFloat, strictTemporal) {
    if (depth === 0) {
        throw new Error('Could not stringify the object: maximum object depth exceeded');
    }
    let res = '';
    for (let i = 0; i < array.length; i++) {
        res += `${res && '\n'}[[${key}]]\n`;
        res += stringifyTable(0, array[i], key, depth, numberAsFloat, strictTemporal);
    }
    return res;
}
function stringifyTable(tableKey, obj, prefix, depth, numberAsFloat, strictTemporal) {
    if (depth === 0) {
        throw new Error('Could not stringify the object: maximum object depth exceeded');
    }
    let preamble = '';
    let tables = '';
    let keys = Object.keys(obj);
    for (let i = 0; i < keys.length; i++) {
        let k = keys[i];
        if (obj[k] !== null && obj[k] !== void 0) {
            let type = extendedTypeOf(obj[k]);
            if (type === 'symbol' || type === 'function') {
                throw new TypeError(`cannot serialize values of type '${type}'`);
            }
            let key = formatKey(k);
            if (type === 'array' && isArrayOfTables(obj[k])) {
                tables += (tables && '\n') + stringifyArrayTable(obj[k], prefix ? `${prefix}.${key}` : key, depth - 1, numberAsFloat, strictTemporal);
            }
            else if (type === 'object') {
                let tblKey = prefix ? `${prefix}.${key}` : key;
                tables += (tables && '\n') + stringifyTable(tblKey, obj[k], tblKey, depth - 1, numberAsFloat, strictTemporal);
            }
            else {
                preamble += key;
                preamble += ' = ';
                preamble += stringifyValue(obj[k], type, depth, numberAsFloat, strictTemporal);
                preamble += '\n';
            }
        }
    }
    if (tableKey && (preamble || !tables)) // Create table only if necessary
        preamble = preamble ? `[${tableKey}]\n${preamble}` : `[${tableKey}]`;
    return preamble && tables
        ? `${preamble}\n${tables}`
        : preamble || tables;
}
function stringify_stringify(obj, { maxDepth = 1000, numbersAsFloat = false, strictTemporal = false } = {}) {
    if (extendedTypeOf(obj) !== 'object') {
        throw new TypeError('stringify can only be called with an object');
    }
    let str = stringifyTable(0, obj, '', maxDepth, numbersAsFloat, strictTemporal);
    if (str[str.length - 1] !== '\n')
        return str + '\n';
    return str;
}

;// CONCATENATED MODULE: ./node_modules/smol-toml/dist/index.js
/*!
 * Copyright (c) Squirrel Chat et al., All rights reserved.
 * SPDX-License-Identifier: BSD-3-Clause
 *
 * Redistribution and use in source and binary forms, with or without
 * modification, are permitted provided that the following conditions are met:
 *
 * 1. Redistributions of source code must retain the above copyright notice, this
 *    list of conditions and the following disclaimer.
 * 2. Redistributions in binary form must reproduce the above copyright notice,
 *    this list of conditions and the following disclaimer in the
 *    documentation and/or other materials provided with the distribution.
 * 3. Neither the name of the copyright holder nor the names of its contributors
 *    may be used to endorse or promote products derived from this software without
 *    specific prior written permission.
 *
 * THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS" AND
 * ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE IMPLIED
 * WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
 * DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE
 * FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL
 * DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR
 * SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER
 * CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY,
 * OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
 * OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
 */





/** @deprecated use `import * as ... from 'smol-toml'` instead */
/* harmony default export */ const dist = ({ parse: parse, stringify: stringify_stringify, TomlDate: TomlDate, TomlError: TomlError });

;// CONCATENATED MODULE: ./src/platform/toml.ts


function parseToml(text, origin) {
    try {
        return parse(text, { integersAsBigInt: true });
    }
    catch (error) {
        if (!(error instanceof TomlError))
            throw error;
        // The rest of the parser's message quotes neighbouring lines, which may hold a secret.
        const reason = error.message.split('\n')[0];
        // eslint-disable-next-line preserve-caught-error -- the cause holds those lines too
        throw new Error(`${origin}, line ${error.line}, column ${error.column}: ${reason}.`);
    }
}
function readToml(file) {
    return parseToml(readSmallText(file) ?? '', file);
}
function stringifyToml(table) {
    return stringify(table, { numbersAsFloat: true });
}
/** No prototype, so that `__proto__` and `constructor` are keys like any other. */
function emptyTable() {
    return Object.create(null);
}
function toml_isTable(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Date);
}
function toml_valueAt(table, ...keys) {
    return keys.reduce((value, key) => (toml_isTable(value) ? value[key] : undefined), table);
}
/** The table under `key`, made if need be. */
function toml_tableAt(parent, key) {
    const value = parent[key];
    return toml_isTable(value) ? value : (parent[key] = emptyTable());
}
/** Tables merge key by key; any other value of `over` replaces that of `base`. */
function mergeTables(base, over) {
    const merged = Object.assign(emptyTable(), base);
    for (const [key, value] of Object.entries(over)) {
        const earlier = merged[key];
        merged[key] = toml_isTable(value) ? mergeTables(toml_isTable(earlier) ? earlier : emptyTable(), value) : value;
    }
    return merged;
}

;// CONCATENATED MODULE: ./src/codex/config-policy.ts

const IMPORT_FLAG = 'external_agent_memory_import';
function pinsFor({ store, model, needsHooks }) {
    const pins = [
        ['features', 'memories', store !== undefined],
        // This old alias beats features.memories, and Codex warns whenever it is set.
        ['features', 'memory_tool', undefined],
        ['features', IMPORT_FLAG, false],
        ['memories', 'version', store],
        ['memories', 'dual_write', store && false],
    ];
    if (store && model)
        pins.push(['memories', 'consolidation_model', model]);
    if (needsHooks)
        pins.push(['features', 'hooks', true], ['features', 'codex_hooks', undefined]);
    return pins;
}
/** The config itself, and its old-style `[profiles.*]` tables. */
function config_policy_layersOf(config) {
    return [config, ...Object.values(isTable(config.profiles) ? config.profiles : {}).filter(isTable)];
}
/** Removes every key that the policy decides, and returns those that disagreed with it. */
function removePinnedKeys(config, settings) {
    const conflicts = new Set();
    for (const layer of config_policy_layersOf(config)) {
        for (const [name, key, value] of pinsFor(settings)) {
            const table = layer[name];
            if (!isTable(table) || table[key] === undefined)
                continue;
            if (table[key] !== value)
                conflicts.add(`${name}.${key}`);
            delete table[key];
        }
    }
    return [...conflicts];
}
function pinKeys(config, settings) {
    for (const [name, key, value] of pinsFor(settings)) {
        if (value !== undefined)
            tableAt(config, name)[key] = value;
    }
}
/** The sandbox keeps the agent from writing a note by any other means. */
function offerNoteTool(config) {
    tableAt(config, 'memories').dedicated_tools ??= true;
}
function turnsHooksOff(config) {
    return (valueAt(config, 'features', 'hooks') ?? valueAt(config, 'features', 'codex_hooks')) === false;
}
function turnsImportOn(config) {
    return toml_valueAt(config, 'features', IMPORT_FLAG) === true;
}
function trustsProject(config, folder) {
    return toml_valueAt(config, 'projects', folder, 'trust_level') === 'trusted';
}
/** Keyring entries are named after the home's path and would outlive it. Returns whether one was in use. */
function keepLoginInFile(config) {
    const usedKeyring = ['keyring', 'auto'].includes(config.cli_auth_credentials_store);
    if (usedKeyring)
        config.cli_auth_credentials_store = 'file';
    return usedKeyring;
}
/** The environment variables from which this config reads credentials. */
function credentialVariables(config) {
    const named = (table, key) => Object.values(toml_isTable(table) ? table : {}).map((entry) => toml_valueAt(entry, key));
    return [
        ...named(config.model_providers, 'env_key'),
        ...named(config.mcp_servers, 'bearer_token_env_var'),
    ].filter((name) => typeof name === 'string');
}

;// CONCATENATED MODULE: ./src/audit/rules/policy.ts






const OVERRIDES = "--enable, -c, --profile, --ignore-user-config, the SDK's config or the repository's .codex/config.toml";
const ADD_GUARD = 'Add the codex-memory-guard step before Codex runs, or correct the `memories` input.';
function unexpectedStore({ folders, codexVersion, active }, { memories, session }) {
    if (!memories)
        return [];
    return folders
        .filter(({ store }) => store !== memories)
        .map(({ store }) => {
        const code = `unexpected-${store}`;
        const what = `The folder ${STORE_FOLDERS[store]}/ exists, but the policy is memories: ${memories}.`;
        if (memories === 'v2' && lacks(codexVersion, 'versionPin')) {
            const fix = `Upgrade Codex to ${SINCE.versionPin} or later, or set \`memories: v1\`.`;
            return finding(code, `${what} Codex ${codexVersion} ignores the v2 pin.`, fix);
        }
        if (!session)
            return finding(code, `${what} This home is on ${active.store}: ${active.reason}.`, ADD_GUARD);
        const fix = `Remove that override, or set \`memories: ${store}\`.`;
        return finding(code, `${what} Something overrode the guard's config: ${OVERRIDES}.`, fix);
    });
}
function unexpectedJob({ jobs, threads, codexVersion }, { memories, session }) {
    if (!memories)
        return [];
    // The lock comes after extraction, so `skip` does not promise to stop that.
    const forbidden = jobs.filter((job) => job.store !== memories || (session?.mode === 'skip' && jobs_isConsolidation(job)));
    return [...Map.groupBy(forbidden, (job) => job.store)].map(([store, group]) => {
        const what = `${count(group.length, 'memory job')} ran in the ${store} store, where the policy allows none.`;
        const version = threads.get(group[0]?.worker ?? null)?.version ?? codexVersion;
        if (!session)
            return finding('unexpected-job', `${what} No guard step had locked it.`, ADD_GUARD);
        if (lacks(version, 'workspaceLock')) {
            return finding('unexpected-job', `${what} Codex ${version} has no workspace lock, so only its config can stop the agent.`, `Upgrade Codex to ${SINCE.workspaceLock} or later. Until then, use \`memories: off\` or \`consolidation: keep-alive\`, and override neither.`);
        }
        return finding('unexpected-job', `${what} A step removed the guard's lock, or Codex ${version ?? '(version unknown)'} no longer honours it.`, 'Leave the `*.lock` folders in `CODEX_HOME` alone. If they were, pin an earlier Codex and report this as a bug.');
    });
}
function importEnabled({ importEnabledIn }) {
    return importEnabledIn.map((file) => finding('import-enabled', `${file} turns on ${IMPORT_FLAG}, an unfinished feature that copies other agents' memories into the store.`, `Remove \`features.${IMPORT_FLAG}\`, or the step that sets it.`));
}

;// CONCATENATED MODULE: ./src/audit/judge.ts




const RULES = [rules_jobs_namespaceObject, rules_policy_namespaceObject, evidence_namespaceObject].flatMap((rules) => Object.values(rules));
const CASES_SHOWN = 3;
/** At most one finding for each code, errors first. */
function judge(snapshot, terms, others = []) {
    const cases = [...RULES.flatMap((rule) => rule(snapshot, terms)), ...others];
    return [...Map.groupBy(cases, ({ code }) => code).values()]
        .map((group) => combine(group.sort(byUrgency)))
        .map((found) => (terms.allow.includes(found.code) ? { ...found, severity: 'notice' } : found))
        .sort(byUrgency);
}
function combine(cases) {
    const shown = cases.slice(0, CASES_SHOWN);
    const more = cases.length > shown.length ? [`And ${cases.length - shown.length} more.`] : [];
    return {
        ...shown[0],
        message: [...shown.map(({ message }) => message), ...more].join(' '),
        fix: [...new Set(shown.map(({ fix }) => fix))].join(' '),
    };
}
const CODE_ORDER = Object.keys(CODES);
function byUrgency(a, b) {
    return (SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) ||
        CODE_ORDER.indexOf(a.code) - CODE_ORDER.indexOf(b.code));
}

;// CONCATENATED MODULE: external "node:util"
const external_node_util_namespaceObject = require("node:util");
;// CONCATENATED MODULE: ./src/codex/login.ts

/** Undefined if the text is not a JSON object. The parser's own error would quote the text. */
function parseJsonObject(text) {
    try {
        const value = JSON.parse(text ?? '');
        return toml_isTable(value) ? value : undefined;
    }
    catch {
        return undefined;
    }
}
function parseLogin(text) {
    const login = parseJsonObject(text);
    const token = (name) => {
        const value = valueAt(login, 'tokens', name);
        return typeof value === 'string' ? value : undefined;
    };
    const claims = parseJsonObject(Buffer.from(token('id_token')?.split('.')[1] ?? '', 'base64url').toString());
    const chatGpt = valueAt(claims, 'https://api.openai.com/auth');
    // Members of one workspace share its account id.
    const identity = [
        token('account_id') ?? valueAt(chatGpt, 'chatgpt_account_id'),
        valueAt(chatGpt, 'chatgpt_user_id') ?? valueAt(claims, 'sub') ?? valueAt(claims, 'email'),
    ];
    return {
        account: identity.some((part) => part !== undefined) ? JSON.stringify(identity) : undefined,
        refreshToken: token('refresh_token'),
    };
}

;// CONCATENATED MODULE: ./src/secrets.ts








/** Shorter values, such as POSTGRES_PASSWORD=postgres, would match ordinary words. */
const MIN_LENGTH = 12;
const MIN_LOGIN_LENGTH = 6;
const SECRET_NAME = /(token|secret|passw(or)?d|credentials?|authorization|_pat|(api|access|private|secret)[_-]?key)$/i;
/** The strings in a parsed file, or in the environment, whose names mark them as credentials. */
function secretsIn(value, minLength = MIN_LENGTH) {
    if (typeof value !== 'object' || value === null)
        return [];
    return Object.entries(value).flatMap(([name, entry]) => {
        // This table's values are the names of variables.
        if (name === 'env_http_headers')
            return [];
        if (typeof entry !== 'string')
            return secretsIn(entry, minLength);
        if (!SECRET_NAME.test(name))
            return [];
        const secret = entry.trim().replace(/^(Bearer|Basic) +/i, '');
        return secret.length >= minLength && !(external_node_path_default().isAbsolute(secret) && external_node_fs_default().existsSync(secret)) ? [secret] : [];
    });
}
function secretsInLogin(text) {
    return secretsIn(parseJsonObject(text), MIN_LOGIN_LENGTH);
}
/** The credentials in a home's logins, .env and config files. */
function secretsInHome(home) {
    return files_namesIn(home).flatMap((name) => {
        try {
            return secretsInFile(external_node_path_default().join(home, name));
        }
        catch {
            // What we cannot read, Codex cannot have used on our behalf.
            return [];
        }
    });
}
function secretsInFile(file) {
    const name = external_node_path_default().basename(file);
    if (name === LOGIN_FILE || name === MCP_LOGIN_FILE)
        return secretsInLogin(readSmallText(file));
    if (name === ENV_FILE)
        return secretsIn((0,external_node_util_namespaceObject.parseEnv)(readSmallText(file) ?? ''));
    if (!home_layout_isConfigFile(name))
        return [];
    const config = readToml(file);
    const referenced = credentialVariables(config).map((variable) => ({ token: process.env[variable] }));
    return secretsIn([config, referenced]);
}
/** Every credential that this process can know of. */
function knownSecrets(home) {
    return [...new Set([...secretsInHome(home), ...secretsIn(process.env)])];
}
function secrets_redactor(secrets) {
    // Longest first, so that a secret which contains another is hidden whole.
    const ordered = secrets.toSorted((a, b) => b.length - a.length);
    return (text) => ordered.reduce((result, secret) => result.replaceAll(secret, '***'), text);
}

;// CONCATENATED MODULE: ./src/report/report.ts






function buildReport(original, terms, secrets, outcome) {
    const redact = secrets_redactor(secrets);
    // Before the rules shorten an error, which could leave half a secret that no longer matches.
    const jobs = original.jobs.map((job) => (job.error ? { ...job, error: redact(job.error) } : job));
    const snapshot = { ...original, jobs };
    const findings = judge(snapshot, terms, outcome?.findings);
    return {
        schemaVersion: 1,
        verdict: findings.some(({ severity }) => severity === 'error') ? 'fail' : 'pass',
        codexVersion: snapshot.codexVersion ?? null,
        findings: findings.map((found) => ({ ...found, message: redact(found.message) })),
        home: snapshot.home,
        policy: {
            memories: terms.memories ?? null,
            consolidation: terms.session?.mode ?? null,
            reason: terms.session?.modeReason ?? null,
        },
        activeStore: snapshot.active,
        stores: STORES.map((store) => report_describeStore(store, snapshot)),
        hiddenAgents: hiddenAgents(snapshot).map((agent) => ({ ...agent, commands: agent.commands.map(redact) })),
        memory: outcome && { restored: outcome.restored, learned: outcome.learned, saved: redact(outcome.saved) },
    };
}
function report_describeStore(store, { folders, jobs }) {
    const job = jobs.find((job) => job.store === store && jobs_isConsolidation(job));
    const time = (seconds) => (seconds === null ? null : timestamp(seconds));
    return {
        store,
        folderExists: folders.some((folder) => folder.store === store),
        job: job
            ? {
                status: job.status,
                error: job.error && text_shorten(job.error, 1000),
                startedAt: time(job.startedAt),
                finishedAt: time(job.finishedAt),
            }
            : null,
    };
}

;// CONCATENATED MODULE: ./src/session.ts




const STATE_NAME = 'guard';
/** Saved state reaches only our own post step, so the audit step finds sessions through this variable. */
const SESSIONS_VARIABLE = 'CODEX_MEMORY_GUARD_SESSIONS';
function session_saveState(state) {
    core.saveState(STATE_NAME, state);
}
function loadState() {
    return JSON.parse(core.getState(STATE_NAME) || '{}');
}
function publishSession(session) {
    const file = path.join(session.footprint.directory, 'session.json');
    writePrivate(file, JSON.stringify(session));
    session_saveState({ session });
    core.exportVariable(SESSIONS_VARIABLE, [...sessionFiles(), file]);
}
/** The sessions of this job's guard steps, in order; undefined for one whose files are gone. */
function publishedSessions() {
    return sessionFiles().map((file) => external_node_fs_default().existsSync(file) ? JSON.parse(external_node_fs_default().readFileSync(file, 'utf8')) : undefined);
}
function sessionFiles() {
    return JSON.parse(process.env[SESSIONS_VARIABLE] || '[]');
}

;// CONCATENATED MODULE: ./src/codex/active-store.ts




/** The store that Codex picks in this home when memories are on. */
function activeStore(home, config, version) {
    const enabled = (toml_valueAt(config, 'features', 'memory_tool') ?? toml_valueAt(config, 'features', 'memories')) === true;
    const [store, reason] = choose(home, config, version);
    const writesBoth = store === 'v1' && toml_valueAt(config, 'memories', 'dual_write') === true && !lacks(version, 'versionPin');
    return { enabled, store, reason: writesBoth ? `${reason}; memories.dual_write also writes v2` : reason };
}
function choose(home, config, version) {
    const pinned = toml_valueAt(config, 'memories', 'version');
    if (lacks(version, 'versionPin'))
        return ['v1', `Codex ${version} has no other`];
    if (pinned === 'v1' || pinned === 'v2')
        return [pinned, 'config.toml sets memories.version'];
    if (lacks(version, 'v2ByDefault'))
        return ['v1', `it is the default of Codex ${version}`];
    if (toml_valueAt(config, 'memories', 'dual_write') === false) {
        return ['v1', 'no version is set and memories.dual_write is false'];
    }
    if (isFolder(storeFolder(home, 'v1')))
        return ['v1', 'no version is set and the folder memories/ exists'];
    return [
        'v2',
        `no version is set, and without a memories/ folder Codex ${SINCE.v2ByDefault} and later pick v2`,
    ];
}

;// CONCATENATED MODULE: ./src/codex/config-paths.ts




/** Keys that Codex resolves from the folder of the config file. `*` is any key or index. */
const PATH_KEYS = (/* unused pure expression or super */ null && ([
    'model_instructions_file',
    'experimental_compact_prompt_file',
    'model_catalog_json',
    'agents.*.config_file',
    'skills.config.*.path',
    'sandbox_workspace_write.writable_roots.*',
    'model_providers.*.auth.cwd',
    'otel.*.*.tls.ca-certificate',
    'otel.*.*.tls.client-certificate',
    'otel.*.*.tls.client-private-key',
]));
function mapPaths(config, map) {
    for (const layer of layersOf(config)) {
        for (const key of PATH_KEYS)
            mapAt(layer, key.split('.'), map);
    }
}
function mapAt(parent, [step, ...rest], map) {
    if (!isTable(parent) && !Array.isArray(parent))
        return;
    const container = parent;
    for (const key of Object.keys(container).filter((key) => step === '*' || step === key)) {
        const value = container[key];
        if (rest.length > 0)
            mapAt(value, rest, map);
        else if (typeof value === 'string')
            container[key] = map(value);
    }
}
/** Where Codex keeps its databases under this config, in this step. */
function sqliteHomeOf(config, home, cwd) {
    if (typeof config.sqlite_home === 'string')
        return external_node_path_default().resolve(home, expandTilde(config.sqlite_home));
    const fromEnvironment = process.env.CODEX_SQLITE_HOME?.trim();
    return fromEnvironment ? external_node_path_default().resolve(cwd, fromEnvironment) : home;
}
/** The key beats CODEX_SQLITE_HOME, so a later step's environment cannot move the evidence out of sight. */
function pinSqliteHome(config, home, cwd) {
    return (config.sqlite_home = sqliteHomeOf(config, home, cwd));
}
/** The databases of another home hold its history, and its jobs' leases and retry times. */
function forgetSqliteHome(config) {
    delete config.sqlite_home;
}

// EXTERNAL MODULE: ./node_modules/better-sqlite3/lib/index.js
var lib = __nccwpck_require__(918);
var lib_default = /*#__PURE__*/__nccwpck_require__.n(lib);
;// CONCATENATED MODULE: ./src/platform/sqlite.ts






const NODE_API_NEEDED = 10;
const COPY_ATTEMPTS = 5;
const DATABASE_PARTS = ['', '-wal', '-journal'];
let addon;
function addonName() {
    const musl = process.platform === 'linux' && external_node_fs_default().readFileSync('/proc/self/maps', 'latin1').includes('/ld-musl-');
    return `sqlite/${musl ? 'linuxmusl' : process.platform}-${process.arch}.node`;
}
function loadAddon() {
    if (addon)
        return addon;
    // An older Node does not refuse the addon: it segfaults.
    if (Number(process.versions.napi) < NODE_API_NEEDED) {
        throw new Error(`This action needs Node 24, but was started with Node ${process.version}. Update the runner.`);
    }
    const loaded = { exports: {} };
    try {
        process.dlopen(loaded, shippedFile(addonName()));
    }
    catch (error) {
        throw new Error('The SQLite library cannot be loaded here. It needs x64 or arm64 and, on Linux, glibc 2.34 or musl: ' +
            `use a newer image, such as Ubuntu 22.04, Debian 12 or RHEL 9. (${messageOf(error)})`, { cause: error });
    }
    return (addon = loaded.exports);
}
/** Reads a database where it is, beside its writer. SQLite may create its -shm file. */
function readLive(file, read, readonly = true) {
    // The published types lack the form of nativeBinding that takes a loaded addon.
    const nativeBinding = loadAddon();
    const database = new (lib_default())(file, { readonly, fileMustExist: true, nativeBinding });
    try {
        return read(database);
    }
    finally {
        database.close();
    }
}
/** Reads a copy of a database with its WAL: this sees every row, changes nothing and needs no write access. */
function readCopy(file, read) {
    const scratch = scratchFolder();
    try {
        for (let attempt = 0; attempt < COPY_ATTEMPTS; attempt++) {
            const copy = external_node_path_default().join(scratch, `${attempt}.sqlite`);
            const before = fingerprint(file);
            copyParts(file, copy);
            // Only a writable connection can roll a journal back.
            if (fingerprint(file) === before)
                return readLive(copy, read, !external_node_fs_default().existsSync(`${copy}-journal`));
        }
        return readLive(file, read);
    }
    finally {
        files_remove(scratch);
    }
}
function modifiedSince(file, time) {
    return DATABASE_PARTS.some((part) => (external_node_fs_default().statSync(file + part, { throwIfNoEntry: false })?.mtimeMs ?? 0) >= time);
}
/** Changes when a checkpoint runs, which would tear a copy. A WAL that only grows leaves a copy whole. */
function fingerprint(file) {
    const { mtimeNs, size } = external_node_fs_default().statSync(file, { bigint: true });
    return `${mtimeNs}:${size}`;
}
function copyParts(file, copy) {
    for (const part of DATABASE_PARTS) {
        try {
            external_node_fs_default().copyFileSync(file + part, copy + part, (external_node_fs_default()).constants.COPYFILE_FICLONE);
        }
        catch (error) {
            if (codeOf(error) !== 'ENOENT')
                throw error;
        }
    }
}

;// CONCATENATED MODULE: ./src/codex/records.ts






function readRecords(folder, sinceMs) {
    const databases = memoryDatabasesIn(folder);
    const records = { found: databases.length > 0, jobs: [], threads: [], unreadable: [] };
    const read = (file, isEvidence, query) => {
        try {
            readCopy(file, query);
        }
        catch (error) {
            if (isEvidence)
                records.unreadable.push({ file, reason: messageOf(error) });
        }
    };
    for (const { file, store } of databases) {
        read(file, true, (database) => (records.jobs = records.jobs.concat(selectJobs(database, store))));
    }
    // The state database only explains jobs, except in old homes, where it holds them.
    for (const file of filesNamed(folder, STATE_DATABASE)) {
        read(file, databases.length === 0, (database) => {
            if (tablesOf(database).includes('jobs')) {
                records.found = true;
                records.jobs = records.jobs.concat(selectJobs(database, 'v1'));
            }
            const workers = new Set(records.jobs.flatMap((job) => job.worker ?? []));
            records.threads = records.threads.concat(selectThreads(database, [...workers], sinceMs));
        });
    }
    const failures = records.jobs.filter((job) => jobs_isConsolidation(job) && job.error === FAILED_AGENT);
    const startTimes = new Map(failures.map((job) => [job.worker, job.startedAt]));
    for (const file of failures.length > 0 ? filesNamed(folder, HISTORY_DATABASE) : []) {
        read(file, false, (database) => {
            for (const thread of records.threads) {
                const startedAt = startTimes.get(thread.id);
                if (startedAt)
                    thread.turnEndedAt = selectTurnEnd(database, thread.id, startedAt);
            }
        });
    }
    return records;
}
/** A cheap test that spares opening the databases of a home in which nothing has run. */
function usedSince(folder, sinceMs) {
    // File times can lag the clock, by up to two seconds on some file systems.
    return filesNamed(folder, STATE_DATABASE).some((file) => modifiedSince(file, sinceMs - 2000));
}
function filesNamed(folder, pattern) {
    return files_namesIn(folder)
        .filter((name) => pattern.test(name))
        .map((name) => external_node_path_default().join(folder, name));
}

;// CONCATENATED MODULE: external "assert"
const external_assert_namespaceObject = require("assert");
;// CONCATENATED MODULE: ./node_modules/@actions/io/lib/io-util.js
var io_util_awaiter = (undefined && undefined.__awaiter) || function (thisArg, _arguments, P, generator) {
    function adopt(value) { return value instanceof P ? value : new P(function (resolve) { resolve(value); }); }
    return new (P || (P = Promise))(function (resolve, reject) {
        function fulfilled(value) { try { step(generator.next(value)); } catch (e) { reject(e); } }
        function rejected(value) { try { step(generator["throw"](value)); } catch (e) { reject(e); } }
        function step(result) { result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected); }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
    });
};


const { chmod, copyFile, lstat, mkdir, open: io_util_open, readdir, rename, rm, rmdir, stat, symlink, unlink } = external_fs_.promises;
// export const {open} = 'fs'
const IS_WINDOWS = process.platform === 'win32';
/**
 * Custom implementation of readlink to ensure Windows junctions
 * maintain trailing backslash for backward compatibility with Node.js < 24
 *
 * In Node.js 20, Windows junctions (directory symlinks) always returned paths
 * with trailing backslashes. Node.js 24 removed this behavior, which breaks
 * code that relied on this format for path operations.
 *
 * This implementation restores the Node 20 behavior by adding a trailing
 * backslash to all junction results on Windows.
 */
function readlink(fsPath) {
    return io_util_awaiter(this, void 0, void 0, function* () {
        const result = yield fs.promises.readlink(fsPath);
        // On Windows, restore Node 20 behavior: add trailing backslash to all results
        // since junctions on Windows are always directory links
        if (IS_WINDOWS && !result.endsWith('\\')) {
            return `${result}\\`;
        }
        return result;
    });
}
// See https://github.com/nodejs/node/blob/d0153aee367422d0858105abec186da4dff0a0c5/deps/uv/include/uv/win.h#L691
const UV_FS_O_EXLOCK = 0x10000000;
const READONLY = external_fs_.constants.O_RDONLY;
function exists(fsPath) {
    return io_util_awaiter(this, void 0, void 0, function* () {
        try {
            yield stat(fsPath);
        }
        catch (err) {
            if (err.code === 'ENOENT') {
                return false;
            }
            throw err;
        }
        return true;
    });
}
function isDirectory(fsPath_1) {
    return io_util_awaiter(this, arguments, void 0, function* (fsPath, useStat = false) {
        const stats = useStat ? yield stat(fsPath) : yield lstat(fsPath);
        return stats.isDirectory();
    });
}
/**
 * On OSX/Linux, true if path starts with '/'. On Windows, true for paths like:
 * \, \hello, \\hello\share, C:, and C:\hello (and corresponding alternate separator cases).
 */
function isRooted(p) {
    p = normalizeSeparators(p);
    if (!p) {
        throw new Error('isRooted() parameter "p" cannot be empty');
    }
    if (IS_WINDOWS) {
        return (p.startsWith('\\') || /^[A-Z]:/i.test(p) // e.g. \ or \hello or \\hello
        ); // e.g. C: or C:\hello
    }
    return p.startsWith('/');
}
/**
 * Best effort attempt to determine whether a file exists and is executable.
 * @param filePath    file path to check
 * @param extensions  additional file extensions to try
 * @return if file exists and is executable, returns the file path. otherwise empty string.
 */
function tryGetExecutablePath(filePath, extensions) {
    return io_util_awaiter(this, void 0, void 0, function* () {
        let stats = undefined;
        try {
            // test file exists
            stats = yield stat(filePath);
        }
        catch (err) {
            if (err.code !== 'ENOENT') {
                // eslint-disable-next-line no-console
                console.log(`Unexpected error attempting to determine if executable file exists '${filePath}': ${err}`);
            }
        }
        if (stats && stats.isFile()) {
            if (IS_WINDOWS) {
                // on Windows, test for valid extension
                const upperExt = external_path_.extname(filePath).toUpperCase();
                if (extensions.some(validExt => validExt.toUpperCase() === upperExt)) {
                    return filePath;
                }
            }
            else {
                if (isUnixExecutable(stats)) {
                    return filePath;
                }
            }
        }
        // try each extension
        const originalFilePath = filePath;
        for (const extension of extensions) {
            filePath = originalFilePath + extension;
            stats = undefined;
            try {
                stats = yield stat(filePath);
            }
            catch (err) {
                if (err.code !== 'ENOENT') {
                    // eslint-disable-next-line no-console
                    console.log(`Unexpected error attempting to determine if executable file exists '${filePath}': ${err}`);
                }
            }
            if (stats && stats.isFile()) {
                if (IS_WINDOWS) {
                    // preserve the case of the actual file (since an extension was appended)
                    try {
                        const directory = external_path_.dirname(filePath);
                        const upperName = external_path_.basename(filePath).toUpperCase();
                        for (const actualName of yield readdir(directory)) {
                            if (upperName === actualName.toUpperCase()) {
                                filePath = external_path_.join(directory, actualName);
                                break;
                            }
                        }
                    }
                    catch (err) {
                        // eslint-disable-next-line no-console
                        console.log(`Unexpected error attempting to determine the actual case of the file '${filePath}': ${err}`);
                    }
                    return filePath;
                }
                else {
                    if (isUnixExecutable(stats)) {
                        return filePath;
                    }
                }
            }
        }
        return '';
    });
}
function normalizeSeparators(p) {
    p = p || '';
    if (IS_WINDOWS) {
        // convert slashes on Windows
        p = p.replace(/\//g, '\\');
        // remove redundant slashes
        return p.replace(/\\\\+/g, '\\');
    }
    // remove redundant slashes
    return p.replace(/\/\/+/g, '/');
}
// on Mac/Linux, test the execute bit
//     R   W  X  R  W X R W X
//   256 128 64 32 16 8 4 2 1
function isUnixExecutable(stats) {
    return ((stats.mode & 1) > 0 ||
        ((stats.mode & 8) > 0 &&
            process.getgid !== undefined &&
            stats.gid === process.getgid()) ||
        ((stats.mode & 64) > 0 &&
            process.getuid !== undefined &&
            stats.uid === process.getuid()));
}
// Get the path of cmd.exe in windows
function getCmdPath() {
    var _a;
    return (_a = process.env['COMSPEC']) !== null && _a !== void 0 ? _a : `cmd.exe`;
}
//# sourceMappingURL=io-util.js.map
;// CONCATENATED MODULE: ./node_modules/@actions/io/lib/io.js
var io_awaiter = (undefined && undefined.__awaiter) || function (thisArg, _arguments, P, generator) {
    function adopt(value) { return value instanceof P ? value : new P(function (resolve) { resolve(value); }); }
    return new (P || (P = Promise))(function (resolve, reject) {
        function fulfilled(value) { try { step(generator.next(value)); } catch (e) { reject(e); } }
        function rejected(value) { try { step(generator["throw"](value)); } catch (e) { reject(e); } }
        function step(result) { result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected); }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
    });
};



/**
 * Copies a file or folder.
 * Based off of shelljs - https://github.com/shelljs/shelljs/blob/9237f66c52e5daa40458f94f9565e18e8132f5a6/src/cp.js
 *
 * @param     source    source path
 * @param     dest      destination path
 * @param     options   optional. See CopyOptions.
 */
function cp(source_1, dest_1) {
    return io_awaiter(this, arguments, void 0, function* (source, dest, options = {}) {
        const { force, recursive, copySourceDirectory } = readCopyOptions(options);
        const destStat = (yield ioUtil.exists(dest)) ? yield ioUtil.stat(dest) : null;
        // Dest is an existing file, but not forcing
        if (destStat && destStat.isFile() && !force) {
            return;
        }
        // If dest is an existing directory, should copy inside.
        const newDest = destStat && destStat.isDirectory() && copySourceDirectory
            ? path.join(dest, path.basename(source))
            : dest;
        if (!(yield ioUtil.exists(source))) {
            throw new Error(`no such file or directory: ${source}`);
        }
        const sourceStat = yield ioUtil.stat(source);
        if (sourceStat.isDirectory()) {
            if (!recursive) {
                throw new Error(`Failed to copy. ${source} is a directory, but tried to copy without recursive flag.`);
            }
            else {
                yield cpDirRecursive(source, newDest, 0, force);
            }
        }
        else {
            if (path.relative(source, newDest) === '') {
                // a file cannot be copied to itself
                throw new Error(`'${newDest}' and '${source}' are the same file`);
            }
            yield io_copyFile(source, newDest, force);
        }
    });
}
/**
 * Moves a path.
 *
 * @param     source    source path
 * @param     dest      destination path
 * @param     options   optional. See MoveOptions.
 */
function mv(source_1, dest_1) {
    return io_awaiter(this, arguments, void 0, function* (source, dest, options = {}) {
        if (yield ioUtil.exists(dest)) {
            let destExists = true;
            if (yield ioUtil.isDirectory(dest)) {
                // If dest is directory copy src into dest
                dest = path.join(dest, path.basename(source));
                destExists = yield ioUtil.exists(dest);
            }
            if (destExists) {
                if (options.force == null || options.force) {
                    yield rmRF(dest);
                }
                else {
                    throw new Error('Destination already exists');
                }
            }
        }
        yield mkdirP(path.dirname(dest));
        yield ioUtil.rename(source, dest);
    });
}
/**
 * Remove a path recursively with force
 *
 * @param inputPath path to remove
 */
function rmRF(inputPath) {
    return io_awaiter(this, void 0, void 0, function* () {
        if (ioUtil.IS_WINDOWS) {
            // Check for invalid characters
            // https://docs.microsoft.com/en-us/windows/win32/fileio/naming-a-file
            if (/[*"<>|]/.test(inputPath)) {
                throw new Error('File path must not contain `*`, `"`, `<`, `>` or `|` on Windows');
            }
        }
        try {
            // note if path does not exist, error is silent
            yield ioUtil.rm(inputPath, {
                force: true,
                maxRetries: 3,
                recursive: true,
                retryDelay: 300
            });
        }
        catch (err) {
            throw new Error(`File was unable to be removed ${err}`);
        }
    });
}
/**
 * Make a directory.  Creates the full path with folders in between
 * Will throw if it fails
 *
 * @param   fsPath        path to create
 * @returns Promise<void>
 */
function mkdirP(fsPath) {
    return io_awaiter(this, void 0, void 0, function* () {
        ok(fsPath, 'a path argument must be provided');
        yield ioUtil.mkdir(fsPath, { recursive: true });
    });
}
/**
 * Returns path of a tool had the tool actually been invoked.  Resolves via paths.
 * If you check and the tool does not exist, it will throw.
 *
 * @param     tool              name of the tool
 * @param     check             whether to check if tool exists
 * @returns   Promise<string>   path to tool
 */
function which(tool, check) {
    return io_awaiter(this, void 0, void 0, function* () {
        if (!tool) {
            throw new Error("parameter 'tool' is required");
        }
        // recursive when check=true
        if (check) {
            const result = yield which(tool, false);
            if (!result) {
                if (IS_WINDOWS) {
                    throw new Error(`Unable to locate executable file: ${tool}. Please verify either the file path exists or the file can be found within a directory specified by the PATH environment variable. Also verify the file has a valid extension for an executable file.`);
                }
                else {
                    throw new Error(`Unable to locate executable file: ${tool}. Please verify either the file path exists or the file can be found within a directory specified by the PATH environment variable. Also check the file mode to verify the file is executable.`);
                }
            }
            return result;
        }
        const matches = yield findInPath(tool);
        if (matches && matches.length > 0) {
            return matches[0];
        }
        return '';
    });
}
/**
 * Returns a list of all occurrences of the given tool on the system path.
 *
 * @returns   Promise<string[]>  the paths of the tool
 */
function findInPath(tool) {
    return io_awaiter(this, void 0, void 0, function* () {
        if (!tool) {
            throw new Error("parameter 'tool' is required");
        }
        // build the list of extensions to try
        const extensions = [];
        if (IS_WINDOWS && process.env['PATHEXT']) {
            for (const extension of process.env['PATHEXT'].split(external_path_.delimiter)) {
                if (extension) {
                    extensions.push(extension);
                }
            }
        }
        // if it's rooted, return it if exists. otherwise return empty.
        if (isRooted(tool)) {
            const filePath = yield tryGetExecutablePath(tool, extensions);
            if (filePath) {
                return [filePath];
            }
            return [];
        }
        // if any path separators, return empty
        if (tool.includes(external_path_.sep)) {
            return [];
        }
        // build the list of directories
        //
        // Note, technically "where" checks the current directory on Windows. From a toolkit perspective,
        // it feels like we should not do this. Checking the current directory seems like more of a use
        // case of a shell, and the which() function exposed by the toolkit should strive for consistency
        // across platforms.
        const directories = [];
        if (process.env.PATH) {
            for (const p of process.env.PATH.split(external_path_.delimiter)) {
                if (p) {
                    directories.push(p);
                }
            }
        }
        // find all matches
        const matches = [];
        for (const directory of directories) {
            const filePath = yield tryGetExecutablePath(external_path_.join(directory, tool), extensions);
            if (filePath) {
                matches.push(filePath);
            }
        }
        return matches;
    });
}
function readCopyOptions(options) {
    const force = options.force == null ? true : options.force;
    const recursive = Boolean(options.recursive);
    const copySourceDirectory = options.copySourceDirectory == null
        ? true
        : Boolean(options.copySourceDirectory);
    return { force, recursive, copySourceDirectory };
}
function cpDirRecursive(sourceDir, destDir, currentDepth, force) {
    return io_awaiter(this, void 0, void 0, function* () {
        // Ensure there is not a run away recursive copy
        if (currentDepth >= 255)
            return;
        currentDepth++;
        yield mkdirP(destDir);
        const files = yield ioUtil.readdir(sourceDir);
        for (const fileName of files) {
            const srcFile = `${sourceDir}/${fileName}`;
            const destFile = `${destDir}/${fileName}`;
            const srcFileStat = yield ioUtil.lstat(srcFile);
            if (srcFileStat.isDirectory()) {
                // Recurse
                yield cpDirRecursive(srcFile, destFile, currentDepth, force);
            }
            else {
                yield io_copyFile(srcFile, destFile, force);
            }
        }
        // Change the mode for the newly created directory
        yield ioUtil.chmod(destDir, (yield ioUtil.stat(sourceDir)).mode);
    });
}
// Buffered file copy
function io_copyFile(srcFile, destFile, force) {
    return io_awaiter(this, void 0, void 0, function* () {
        if ((yield ioUtil.lstat(srcFile)).isSymbolicLink()) {
            // unlink/re-link it
            try {
                yield ioUtil.lstat(destFile);
                yield ioUtil.unlink(destFile);
            }
            catch (e) {
                // Try to override file permission
                if (e.code === 'EPERM') {
                    yield ioUtil.chmod(destFile, '0666');
                    yield ioUtil.unlink(destFile);
                }
                // other errors = it doesn't exist, no work to do
            }
            // Copy over symlink
            const symlinkFull = yield ioUtil.readlink(srcFile);
            yield ioUtil.symlink(symlinkFull, destFile, ioUtil.IS_WINDOWS ? 'junction' : null);
        }
        else if (!(yield ioUtil.exists(destFile)) || force) {
            yield ioUtil.copyFile(srcFile, destFile);
        }
    });
}
//# sourceMappingURL=io.js.map
;// CONCATENATED MODULE: ./src/codex/version.ts




const VERSION = /\d+\.\d+\.\d+\S*/;
/** The version of the `codex` on PATH, if there is one. */
async function versionOnPath() {
    const program = await which('codex');
    if (!program)
        return undefined;
    // Starting Codex would take longer than the rest of the step, so its package is asked first.
    const root = external_node_path_default().dirname(external_node_path_default().dirname(files_realPath(program)));
    for (const name of ['package.json', 'codex-package.json']) {
        const manifest = external_node_path_default().join(root, name);
        if (!external_node_fs_default().existsSync(manifest))
            continue;
        const fields = JSON.parse(external_node_fs_default().readFileSync(manifest, 'utf8'));
        if (name !== 'package.json' || fields.name === '@openai/codex')
            return fields.version;
    }
    const { run } = await Promise.resolve(/* import() */).then(__nccwpck_require__.t.bind(__nccwpck_require__, 362, 23));
    return VERSION.exec((await run(program, ['--version'], { ignoreFailure: true })).toString())?.[0];
}

;// CONCATENATED MODULE: ./src/home/footprint.ts






const MARKER = '.codex-memory-guard';
/** Decides where things go without touching the disk, so that the plan can be saved first. */
function planFootprint(codexHome) {
    const directory = path.join(realPath(runnerTemp()), `codex-memory-guard-${crypto.randomUUID().slice(0, 8)}`);
    if (!codexHome)
        return { directory, home: path.join(directory, 'home'), homeExisted: false, owner: undefined };
    const stats = fs.statSync(codexHome, { throwIfNoEntry: false });
    if (stats && (!stats.isDirectory() || namesIn(codexHome).length > 0)) {
        throw new Error(`Input "codex-home": ${codexHome} already holds something, and the guard deletes its home when the job ends. ` +
            'Name a new or empty folder; to reuse this one\'s config and login, pass it as "inherit-from".');
    }
    const foreign = stats && process.getuid && stats.uid !== process.getuid() && stats.uid !== 0;
    return {
        directory,
        home: realPath(codexHome),
        homeExisted: !!stats,
        owner: foreign ? stats.uid : undefined,
    };
}
/** Returns the footprint with the home's real path, by which Codex keys hook trust. */
function createFootprint(footprint) {
    const { directory, home, homeExisted, owner } = footprint;
    fs.mkdirSync(directory, { mode: 0o700 });
    if (!homeExisted) {
        fs.mkdirSync(path.dirname(home), { recursive: true });
        fs.mkdirSync(home, { mode: 0o700 });
    }
    else if (owner === undefined && fs.statSync(home).uid === process.getuid?.()) {
        fs.chmodSync(home, 0o700);
    }
    fs.writeFileSync(path.join(home, MARKER), '');
    return { ...footprint, home: realPath(home) };
}
/** False once a step has deleted or emptied the home. */
function isGuardHome(home) {
    return external_node_fs_default().existsSync(external_node_path_default().join(home, MARKER));
}
function removeCredentials(home) {
    for (const name of SECRET_ENTRIES)
        remove(path.join(home, name));
}
function removeFootprint({ directory, home, homeExisted }) {
    if (homeExisted)
        for (const name of namesIn(home))
            remove(path.join(home, name));
    else
        remove(home);
    remove(directory);
}
/** For `keep-home`: a config file can hold a provider's or an MCP server's token. */
function keepHome({ directory, home }, secrets) {
    const redact = redactor(secrets);
    for (const name of namesIn(home).filter(isConfigFile)) {
        const file = path.join(home, name);
        const text = redact(fs.readFileSync(file, 'utf8'));
        // Replaced rather than rewritten, in case a step made it a link to a file that is not ours.
        remove(file);
        fs.writeFileSync(file, text, { mode: 0o600 });
    }
    if (path.dirname(home) !== directory)
        remove(directory);
}
/** After a failure in the main step, when the home's path may not be ours yet. */
function abandonFootprint(footprint) {
    if (isGuardHome(footprint.home))
        removeFootprint(footprint);
    else
        remove(footprint.directory);
}

;// CONCATENATED MODULE: ./src/audit/home-config.ts






/** A config that does not parse kept Codex from starting, so it says nothing about what Codex did. */
function readLeniently(file) {
    try {
        return readToml(file);
    }
    catch {
        return emptyTable();
    }
}
function configOf(home) {
    return readLeniently(external_node_path_default().join(home, CONFIG_FILE));
}
function filesEnablingImport(home, config) {
    const files = files_namesIn(home)
        .filter(home_layout_isConfigFile)
        .map((name) => external_node_path_default().join(home, name));
    const project = files_realPath(workspace());
    if (trustsProject(config, project))
        files.push(projectConfigFile(project));
    return files.filter((file) => turnsImportOn(readLeniently(file)));
}

;// CONCATENATED MODULE: ./src/audit/bypass.ts










function findBypasses(session) {
    return knownHomes(session).flatMap((home) => inspect(home, session.startedAtMs) ?? []);
}
/** Threads can share a database with another home's; the transcript tells whose they are. */
function ranIn(home, thread) {
    return isInside(home, files_realPath(thread.transcript));
}
function startedSince(job, sinceMs) {
    return (job.startedAt ?? 0) >= Math.floor(sinceMs / 1000);
}
function knownHomes({ footprint, formerHomes }) {
    // `sudo -u USER codex` drops CODEX_HOME and uses that user's home.
    const users = process.platform === 'darwin' ? '/Users' : '/home';
    const userHomes = isReadable(users) ? files_namesIn(users).map((name) => external_node_path_default().join(users, name)) : [];
    const candidates = [
        ...formerHomes,
        currentHome(),
        defaultHome(),
        ...[workspace(), '/root', ...userHomes].map(homeOfUser),
    ];
    // Another guard step audits its own home.
    return [...new Set(candidates.filter(isReadable).map(files_realPath))].filter((home) => home !== footprint.home && !isGuardHome(home));
}
function inspect(home, sinceMs) {
    // A Codex that was started with an environment of its own has not seen CODEX_SQLITE_HOME either.
    const folders = [...new Set([home, sqliteHomeOf(configOf(home), home, workspace())])];
    const records = folders
        .filter((folder) => isReadable(folder) && usedSince(folder, sinceMs))
        .map((folder) => readRecords(folder, sinceMs));
    const threads = records
        .flatMap(({ threads }) => threads)
        .filter((thread) => thread.updatedAtMs > sinceMs && ranIn(home, thread) && isThisJobs(thread));
    if (threads.length === 0)
        return undefined;
    const ids = new Set(threads.map(({ id }) => id));
    const jobs = records
        .flatMap(({ jobs }) => jobs)
        .filter((job) => wasClaimed(job) && ids.has(job.worker) && startedSince(job, sinceMs));
    return { home, threads, jobs, unreadable: records.flatMap(({ unreadable }) => unreadable) };
}
/** Runners on one machine can share a home, but never a workspace. A hosted runner has no neighbour. */
function isThisJobs(thread) {
    if (process.env.RUNNER_ENVIRONMENT === 'github-hosted')
        return true;
    return [workspace(), runner_runnerTemp()].some((folder) => isInside(files_realPath(folder), files_realPath(thread.cwd)));
}
function isReadable(folder) {
    try {
        external_node_fs_default().accessSync(folder, (external_node_fs_default()).constants.R_OK | (external_node_fs_default()).constants.X_OK);
        return true;
    }
    catch {
        return false;
    }
}

;// CONCATENATED MODULE: ./src/audit/snapshot.ts














/** With no session, the whole history of the home counts. */
async function readSnapshot(home, session) {
    // Failing here is a crash. Later, it would pass for an unreadable store.
    loadAddon();
    const config = configOf(home);
    const locations = [home, session?.sqliteHome ?? home, sqliteHomeOf(config, home, workspace())];
    const records = [...new Set(locations.map(files_realPath))].map((folder) => {
        const all = readRecords(folder, session?.startedAtMs ?? Date.now());
        return session && !isInside(home, folder) ? ownPart(all, session) : all;
    });
    const threads = records.flatMap(({ threads }) => threads).sort((a, b) => a.updatedAtMs - b.updatedAtMs);
    const bypasses = session ? findBypasses(session) : [];
    const codexRan = showsCodexRan(home);
    // An ephemeral session leaves no thread.
    const lastThread = threads.at(-1) ?? bypasses.at(-1)?.threads.at(-1);
    const codexVersion = lastThread?.version || (codexRan ? await versionOnPath() : undefined);
    return {
        home,
        wiped: !!session && !isGuardHome(home),
        codexRan,
        codexVersion,
        active: activeStore(home, config, codexVersion),
        folders: STORES.filter((store) => isFolder(storeFolder(home, store))).map((store) => ({
            store,
            unfinished: hasUnfinishedWork(home, store),
            summaryModifiedAtMs: summaryModifiedAt(home, store),
        })),
        databasesMissing: hasTranscripts(home) && !records.some(({ found }) => found),
        databasesShared: !!session && !isInside(home, session.sqliteHome),
        unreadable: [...records, ...bypasses].flatMap(({ unreadable }) => unreadable),
        jobs: records.flatMap(({ jobs }) => jobs).filter(wasClaimed),
        threads: new Map(threads.map((thread) => [thread.id, thread])),
        importEnabledIn: filesEnablingImport(home, config),
        hookEvents: session ? readEvents(eventLogIn(session.footprint.directory)) : [],
        bypasses,
    };
}
/** Leaves out what earlier jobs and other homes wrote to shared databases. */
function ownPart(records, { footprint, startedAtMs }) {
    const threads = records.threads.filter((thread) => ranIn(footprint.home, thread));
    const others = new Set(records.threads.map(({ id }) => id));
    for (const { id } of threads)
        others.delete(id);
    const jobs = records.jobs.filter((job) => startedSince(job, startedAtMs) && !others.has(job.worker));
    return { ...records, threads, jobs };
}

;// CONCATENATED MODULE: ./src/audit/step.ts












/** The audit as an ordinary step. It changes nothing in the home. */
async function auditStep() {
    const inputs = readAuditInputs();
    const sessions = publishedSessions();
    const latest = sessions.at(-1);
    if (sessions.length > 0 && !latest && !inputs.codexHome) {
        throw new Error("A step has deleted the guard's files in RUNNER_TEMP, so there is nothing left to audit.");
    }
    const home = files_realPath(inputs.codexHome ?? latest?.footprint.home ?? currentHome());
    const session = sessions.find((session) => session?.footprint.home === home);
    if (inputs.codexHome && !session && !isFolder(home)) {
        throw new Error(`Input "codex-home": ${home} is not a folder.`);
    }
    const defaults = (session ?? latest)?.policy;
    const terms = {
        memories: inputs.memories ?? defaults?.memories,
        allow: inputs.allow ?? defaults?.allow ?? [],
        session,
    };
    const report = buildReport(await readSnapshot(home, session), terms, knownSecrets(home));
    const file = external_node_path_default().join(external_node_fs_default().mkdtempSync(external_node_path_default().join(runner_runnerTemp(), 'codex-memory-report-')), 'report.json');
    external_node_fs_default().writeFileSync(file, `${JSON.stringify(report, null, 2)}\n`);
    setOutput('verdict', report.verdict);
    setOutput('report', file);
    await publishReport(report, inputs.failOn ?? defaults?.failOn ?? 'error');
}

;// CONCATENATED MODULE: ./src/step.ts


/** Runs an entry point. An exception is a crash or a bad input, never a verdict, and always fails the step. */
function runStep(step) {
    void step()
        .catch((error) => {
        logError(messageOf(error));
        process.exitCode = 1;
    })
        // The cache client's idle sockets would keep the process alive.
        .finally(() => process.stdout.write('', () => process.exit()));
}

;// CONCATENATED MODULE: ./src/audit.ts


runStep(auditStep);

})();

module.exports = __webpack_exports__;
/******/ })()
;