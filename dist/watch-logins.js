(()=>{"use strict";var e={};(()=>{e.n=t=>{var r=t&&t.__esModule?()=>t["default"]:()=>t;e.d(r,{a:r});return r}})();(()=>{e.d=(t,r)=>{for(var n in r){if(e.o(r,n)&&!e.o(t,n)){Object.defineProperty(t,n,{enumerable:true,get:r[n]})}}}})();(()=>{e.o=(e,t)=>Object.prototype.hasOwnProperty.call(e,t)})();var t={};const r=require("node:fs");var n=e.n(r);const i=require("node:path");var s=e.n(i);const o=require("node:os");function messageOf(e){return e instanceof Error?e.message:String(e)}function errors_codeOf(e){return e?.code}const a=1024*1024;function files_expandTilde(e){return/^~($|[\\/])/.test(e)?path.join(os.homedir(),e.slice(1)):e}function files_realPath(e){if(n().existsSync(e))return n().realpathSync.native(e);const t=s().resolve(e);const r=s().dirname(t);return r===t?t:s().join(files_realPath(r),s().basename(t))}function files_isInside(e,t){const r=path.relative(e,t);return r.split(path.sep)[0]!==".."&&!path.isAbsolute(r)}function isFolder(e){return fs.existsSync(e)&&fs.statSync(e).isDirectory()}function files_statsOf(e){try{return n().lstatSync(e,{throwIfNoEntry:false})}catch{return undefined}}function isLink(e){return files_statsOf(e)?.isSymbolicLink()??false}function files_modifiedAt(e){return files_statsOf(e)?.mtimeMs??0}function allows(e,t){try{fs.accessSync(e,t);return true}catch{return false}}function isReadable(e){return allows(e,fs.constants.R_OK|fs.constants.X_OK)}function isWritable(e){return files_statsOf(e)?allows(e,fs.constants.W_OK):isWritable(path.dirname(e))}function files_namesIn(e){return isFolder(e)?fs.readdirSync(e).sort():[]}function files_readableNamesIn(e){return isReadable(e)?files_namesIn(e):[]}function decodeText(e,t){try{return new TextDecoder("utf-8",{fatal:true}).decode(e)}catch{throw new Error(`${t} is not UTF-8 text. Save it as UTF-8.`)}}function refuseOverOneMiB(e,t){if(e>a)throw new Error(`${t} is larger than the limit of 1 MiB.`)}function files_readSmallText(e,t=e){if(!n().existsSync(e))return undefined;const r=n().statSync(e);if(!r.isFile())throw new Error(`${t} is not a regular file.`);refuseOverOneMiB(r.size,t);return decodeText(n().readFileSync(e),t)}function writePrivate(e,t){fs.writeFileSync(e,t,{mode:384})}function replaceFile(e,t){const r=files_realPath(e);const i=files_statsOf(r);const s=`${r}.${process.pid}.tmp`;try{n().writeFileSync(s,t,{mode:384});if(i){n().chownSync(s,i.uid,i.gid);n().chmodSync(s,i.mode)}n().renameSync(s,r)}catch(e){n().rmSync(s,{force:true});if(errors_codeOf(e)==="ENOSPC"||errors_codeOf(e)==="EDQUOT")throw e;n().writeFileSync(r,t,{mode:384})}}function removeIfEmpty(e){try{fs.rmdirSync(e)}catch{}}function writeFiles(e,t){for(const[r,n]of t){const t=path.join(e,r);fs.mkdirSync(path.dirname(t),{recursive:true});fs.writeFileSync(t,n)}}function remove(e){const t={recursive:true,force:true,maxRetries:3};try{fs.rmSync(e,t)}catch(r){if(codeOf(r)==="EBUSY")throw r;makeFoldersWritable(e);fs.rmSync(e,t)}}function makeFoldersWritable(e){if(!fs.lstatSync(e).isDirectory())return;fs.chmodSync(e,448);for(const t of fs.readdirSync(e))makeFoldersWritable(path.join(e,t))}const l="CODEX_HOME";const c="config.toml";const f="hooks.json";const u="auth.json";const d=[u,".credentials.json"];const p=".env";const h="sessions";const m="packages";const g=s().join("skills",".system");const T=/^(auth\.json.*|\.credentials\.json.*|\.env|secrets|\.sandbox-secrets|shell_snapshots)$/;const y=/^(memories(_v\d+)?(\.lock.*)?|.*\.sqlite(-.*)?|sqlite|(archived_)?sessions|history\.jsonl|session_index\.jsonl|logs?|.*\.log|tmp|shell_snapshots|thread-writer-locks)$/;const b=/^(.*\.toml|AGENTS.*\.md|hooks\.json|\.env|agents|hooks|prompts|rules|skills)$/;function isSecretEntry(e){return T.test(e)}function isStateEntry(e){return y.test(e)}function isSetupEntry(e){return b.test(e)||d.includes(e)}const A=/^(logs?|tmp|sqlite|.*\.log|\.env|agents|hooks|prompts)$/;function looksLikeHome(e){const isTelling=e=>/\.(toml|sqlite.*)$/.test(e)?isConfigFile(e)||/_\d+\.sqlite$/.test(e):(isSetupEntry(e)||isStateEntry(e))&&!A.test(e);const t=namesIn(e);const r=t.includes(".git")&&!t.includes(c);return path.basename(e)===".codex"||t.some(isTelling)&&!r}function isAsGoodAsEmpty(e){return namesIn(e).every(t=>["thread-writer-locks","shell_snapshots"].includes(t)||t==="tmp"&&namesIn(path.join(e,t)).join()==="arg0")}function isConfigFile(e){return e===c||e.endsWith(`.${c}`)}function homeOfUser(e){return path.join(e,".codex")}function defaultHome(){return homeOfUser(os.homedir())}function currentHome(){return path.resolve(process.env[l]||defaultHome())}function installerLinkFolders(){const{CODEX_INSTALL_DIR:e="",PATH:t=""}=process.env;return[path.join(os.homedir(),".local","bin"),e,...t.split(path.delimiter)].filter(Boolean)}function systemConfigFile(){const{ProgramData:e="C:\\ProgramData"}=process.env;return path.join(process.platform==="win32"?path.join(e,"OpenAI","Codex"):"/etc/codex",c)}function hasOwnTranscripts(e){const t=namesIn(e);return t.includes(h)&&t.includes("installation_id")}function lastUsedAt(e){const t=readableNamesIn(e).filter(e=>/\.sqlite(-wal)?$/.test(e));return Math.max(0,...t.map(t=>modifiedAt(path.join(e,t))))}function showsCodexRan(e){return namesIn(e).some(e=>/^(installation_id|sessions|.*\.sqlite)$/.test(e))}function projectConfigFile(e){return path.join(homeOfUser(e),c)}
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
function getLineColFromPtr(e,t){let r=e.slice(0,t).split(/\r?\n/);return[r.length,r.pop().length+1]}function makeCodeBlock(e,t,r){let n=e.split(/\r?\n/);let i="";let s=(Math.log10(t+1)|0)+1;for(let e=t-1;e<=t+1;e++){let o=n[e-1];if(!o)continue;i+=e.toString().padEnd(s," ");i+=":  ";i+=o;i+="\n";if(e===t){i+=" ".repeat(s+r+2);i+="^\n"}}return i}class error_TomlError extends Error{line;column;codeblock;constructor(e,t){const[r,n]=getLineColFromPtr(t.toml,t.ptr);const i=makeCodeBlock(t.toml,r,n);super(`Invalid TOML document: ${e}\n\n${i}`,t);this.line=r;this.column=n;this.codeblock=i}static x(e,t,r){throw new error_TomlError(e,{toml:t.s,ptr:r??t.p})}}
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
function parseString(e){let t=e.p;let r=e.s.charCodeAt(e.p++);let n=r;let i=r===39;let s=r===e.s.charCodeAt(e.p)&&r===e.s.charCodeAt(e.p+1);if(s){if((r=e.s.charCodeAt(e.p+=2))===10)e.p++;else if(r===13&&e.s.charCodeAt(e.p+1)===10)e.p+=2}let o="";let a=e.p;let l=0;for(;e.p<e.s.length;e.p++){r=e.s.charCodeAt(e.p);if(s&&(r===10||r===13&&e.s.charCodeAt(e.p+1)===10)){l=l&&3}else if(r<32&&r!==9||r===127){error_TomlError.x("control characters are not allowed in strings",e)}else if((!l||l===3)&&r===n&&(!s||e.s.charCodeAt(e.p+1)===n&&e.s.charCodeAt(e.p+2)===n)){if(s){if(e.s.charCodeAt(e.p+3)===n)e.p++;if(e.s.charCodeAt(e.p+3)===n)e.p++}if(!l){let t=e.s.slice(a,e.p);o=o?o+t:t}e.p+=s?3:1;return o}else if(!l){if(!i&&r===92){o+=e.s.slice(a,a=e.p);l=1}}else if(l===1){if(r===120||r===117||r===85){let t=e.p++-1;let n=0;let i=r===120?2:r===117?4:8;for(let t=0;t<i;t++,e.p++){let t=e.s.charCodeAt(e.p);let r=t>=48&&t<=57?t-48:t>=65&&t<=70?t-65+10:t>=97&&t<=102?t-97+10:-1;if(r<0)error_TomlError.x("invalid non-hex character in unicode escape",e);n=n<<4|r}if(n<0||n>1114111||n>=55296&&n<=57343){error_TomlError.x("invalid unicode escape",e,t)}o+=String.fromCodePoint(n);a=e.p--;l=0}else if(s&&(r===32||r===9)){l=2}else{if(r===98)o+="\b";else if(r===116)o+="\t";else if(r===110)o+="\n";else if(r===102)o+="\f";else if(r===114)o+="\r";else if(r===101)o+="";else if(r===34)o+='"';else if(r===92)o+="\\";else error_TomlError.x("unrecognised escape sequence",e);a=e.p+1;l=0}}else if(r!==32&&r!==9){if(l===2)error_TomlError.x("invalid escape: only line-ending whitespace may be escaped",e,a);l=!i&&r===92?1:0;a=e.p}}error_TomlError.x("unfinished string",e,t)}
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
let w=/^(\d{4}-\d{2}-\d{2})?[Tt ]?(?:(\d{2}):\d{2}(?::\d{2}(?:\.\d+)?)?)?(Z|z|[-+]\d{2}:\d{2})?$/i;class TomlDate extends Date{#e=false;#t=false;#r=null;constructor(e,t,r){let n=true;let i=true;let s="Z";let o;if(typeof e==="string"){if(t)e:{if(t<3){if(+e.slice(11,13)>23){e="";break e}if(t===2){s=null;e+="Z"}else if((o=e.charCodeAt(e.length-1))!==90&&o!==122){s=e.slice(e.length-6)}if(r)e=e.slice(0,10)+"T"+e.slice(11)}else if(t===4){e=+e.slice(0,2)>23?"":`0000-01-01T${e}Z`}n=t!==4;i=t!==3}else{let t=e.match(w);if(t){if(!t[1]){n=false;e=`0000-01-01T${e}`}i=!!t[2];i&&e[10]===" "&&(e=e.replace(" ","T"));if(t[2]&&+t[2]>23){e=""}else{s=t[3]||null;if(!s&&i)e+="Z"}}else{e=""}}}super(e);if(!isNaN(this.getTime())){this.#e=n;this.#t=i;this.#r=s}}isDateTime(){return this.#e&&this.#t}isLocal(){return!this.#e||!this.#t||!this.#r}isDate(){return this.#e&&!this.#t}isTime(){return this.#t&&!this.#e}isValid(){return this.#e||this.#t}toISOString(){let e=super.toISOString();if(this.isDate())return e.slice(0,10);if(this.isTime())return e.slice(11,23);if(this.#r===null)return e.slice(0,-1);if(this.#r==="Z"||this.#r==="z")return e;let t=+this.#r.slice(1,3)*60+ +this.#r.slice(4,6);t=this.#r[0]==="-"?t:-t;let r=new Date(this.getTime()-t*6e4);return r.toISOString().slice(0,-1)+this.#r}static wrapAsOffsetDateTime(e,t="Z"){let r=new TomlDate(e);r.#r=t;return r}static wrapAsLocalDateTime(e){let t=new TomlDate(e);t.#r=null;return t}static wrapAsLocalDate(e){let t=new TomlDate(e);t.#t=false;t.#r=null;return t}static wrapAsLocalTime(e){let t=new TomlDate(e);t.#e=false;t.#r=null;return t}}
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
function isDigit(e,t=10){return t===16?e>47&&e<58||e>64&&e<71||e>96&&e<103:e>47&&e<48+t}function isEndOfValue(e,t){return e===32||e===9||e===10||e===13||t&&(e===t||e===44)||e===35}function extractValue(e,t){let r=e.p;let n=e.s.charCodeAt(e.p);if(n===91||n===123){e.d--||error_TomlError.x("document contains excessively nested structures. aborting.",e);let t=n===91?parseArray(e):parseInlineTable(e);e.d++;return t}if(n===34||n===39){return parseString(e)}if(n===116){if(e.s.charCodeAt(++e.p)!==114||e.s.charCodeAt(++e.p)!==117||e.s.charCodeAt(++e.p)!==101)error_TomlError.x("invalid value",e,r);return e.p++,true}if(n===102){if(e.s.charCodeAt(++e.p)!==97||e.s.charCodeAt(++e.p)!==108||e.s.charCodeAt(++e.p)!==115||e.s.charCodeAt(++e.p)!==101)error_TomlError.x("invalid value",e,r);return e.p++,false}if(n===43||n===45){return parseNumber(e,e.p,e.s.charCodeAt(++e.p),44-n,t)}if(e.s.charCodeAt(e.p+4)===45&&e.s.charCodeAt(e.p+7)===45){return parseDate(e,n,t)}if(e.s.charCodeAt(e.p+2)===58){return parseTime(e,n,t)}return parseNumber(e,e.p,n,0,t)}function parseNumber(e,t,r,n,i){let s=r;let o=0;let a=false;if(s===105){if(e.s.charCodeAt(++e.p)!==110||e.s.charCodeAt(++e.p)!==102)error_TomlError.x("invalid value",e,t);return e.p++,(n||1)/0}if(s===110){if(e.s.charCodeAt(++e.p)!==97||e.s.charCodeAt(++e.p)!==110)error_TomlError.x("invalid value",e,t);return e.p++,NaN}if(s===48){if(++e.p>=e.s.length||isEndOfValue(s=e.s.charCodeAt(e.p),i))return e.bi===true?0n:0;if(!n){if(s===120)return parseIntegerBaseN(e,t,16,i);else if(s===98)return parseIntegerBaseN(e,t,2,i);else if(s===111)return parseIntegerBaseN(e,t,8,i)}if(s===46)o=2;else if(s===101||s===69)o=4;else error_TomlError.x("illegal leading zero",e,t)}else if(!isDigit(s))error_TomlError.x("invalid value",e,t);while(++e.p<e.s.length&&(s=e.s.charCodeAt(e.p),!isEndOfValue(s,i))){if(!o)o=1;if(s===95){if(!(o&1))error_TomlError.x("illegal underscore",e);o+=11;a=true}else if(o===1&&s===46)o=2;else if((o===1||o===3)&&(s===101||s===69))o=4;else if(o===4&&(s===43||s===45)){o=6}else if(!isDigit(s))error_TomlError.x(`illegal character in numeric literal`,e);else if(o>9)o-=11;else if(!(o&1))o++}if(!o){let t=(r-48)*(n||1);return e.bi===true?BigInt(t):t}if(!(o&1))error_TomlError.x("unfinished numeric value",e,t);let l=e.s.slice(t,e.p);if(a)l=l.replaceAll("_","");return o>1?parseFloat(l):parseInteger(e,l,10,t)}function parseIntegerBaseN(e,t,r,n){let i,s=1;while(++e.p<e.s.length&&(i=e.s.charCodeAt(e.p),!isEndOfValue(i,n))){if(i===95){if(s&1)error_TomlError.x("illegal underscore",e);s=3}else if(!isDigit(i,r))error_TomlError.x(`illegal character in numeric literal`,e);else if(s&1)s--}if(s&1)error_TomlError.x("unfinished numeric value",e);let o=e.s.slice(t+2,e.p);if(s)o=o.replaceAll("_","");return parseInteger(e,o,r,t)}function parseInteger(e,t,r,n){if(e.bi!==true)e:{let i=parseInt(t,r);if(!Number.isSafeInteger(i)){if(e.bi)break e;error_TomlError.x("integer value cannot be represented losslessly",e,n)}return i}return r===10?BigInt(t):BigInt((r===2?"0b":r===8?"0o":"0x")+t)}function parseDate(e,t,r){let n=e.p++,i;if(!isDigit(t)||!isDigit(e.s.charCodeAt(e.p++))||!isDigit(e.s.charCodeAt(e.p++))||!isDigit(e.s.charCodeAt(e.p++))){return parseNumber(e,e.p=n,t,0,r)}e.p+=5;if(!isDigit(e.s.charCodeAt(e.p++)))error_TomlError.x("invalid date-time: date part is malformed",e,n);if(e.p>=e.s.length||((t=e.s.charCodeAt(e.p))!==32||(i=true,!isDigit(e.s.charCodeAt(e.p+1))))&&t!==84&&t!==116){let t=e.s.slice(n,e.p);return readDate(e,t,3,false,n)}if(e.s.charCodeAt(e.p+=3)!==58)error_TomlError.x("invalid date-time: time part is malformed",e,n);if(e.s.charCodeAt(e.p+=3)===58)e.p+=3;if(e.s.charCodeAt(e.p)===46)while(isDigit(e.s.charCodeAt(++e.p)));if(t=e.s.charCodeAt(e.p)){if(t===90||t===122){let t=e.s.slice(n,++e.p);return readDate(e,t,1,i,n,"[+00:00]")}if(t===43||t===45){let t=e.s.slice(n,e.p+=6);return readDate(e,t,1,i,n,!e.ld&&"["+e.s.slice(e.p-6,e.p)+"]")}}let s=e.s.slice(n,e.p);return readDate(e,s,2,i,n)}function parseTime(e,t,r){let n=e.p;if(!isDigit(t)||!isDigit(e.s.charCodeAt(++e.p))){return parseNumber(e,--e.p,t,0,r)}if(e.s.charCodeAt(e.p+=4)===58)e.p+=3;if(e.s.charCodeAt(e.p)===46)while(isDigit(e.s.charCodeAt(++e.p)));let i=e.s.slice(n,e.p);return readDate(e,i,4,false,n)}function readDate(e,t,r,n,i,s){if(e.ld){let s=new TomlDate(t,r,n);if(!s.isValid())error_TomlError.x("invalid date",e,i);return s}try{if(s)t+=s;switch(r){case 1:return Temporal.ZonedDateTime.from(t);case 2:return Temporal.PlainDateTime.from(t);case 3:return Temporal.PlainDate.from(t);case 4:return Temporal.PlainTime.from(t)}}catch(t){error_TomlError.x(t instanceof Error?t.message:""+t,e,i)}}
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
function skipComment(e){for(;e.p<e.s.length;e.p++){let t=e.s.charCodeAt(e.p);if(t===10)break;if(t===13&&e.s.charCodeAt(e.p+1)===10){e.p++;break}if(t<32&&t!==9||t===127){error_TomlError.x("control characters are not allowed in comments",e)}}}function skipVoid(e,t,r){let n;while(e.p<e.s.length){while(e.p<e.s.length&&((n=e.s.charCodeAt(e.p))===32||n===9||!t&&(n===10||n===13&&e.s.charCodeAt(e.p+1)===10)))e.p++;if(r||n!==35)break;skipComment(e)}}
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
function parseKey(e,t=61){let r;let n=0;let i=[];let s;let o=e.s.charCodeAt(r=e.p);do{if(o===t){if(!n)error_TomlError.x("unexpected end of key",e);if(n===1)i.push(e.s.slice(s,e.p));return e.p++,i}else if(o===46){if(!n)error_TomlError.x("illegal empty bare key",e);if(n===1)i.push(e.s.slice(s,e.p));n=0}else if(!n&&(o===34||o===39)){if(o===e.s.charCodeAt(e.p+1)&&o===e.s.charCodeAt(e.p+2))error_TomlError.x("illegal quoted key: multiline strings are not allowed",e);i.push(parseString(e));n=2;e.p--}else if(o===32||o===9){if(n===1){i.push(e.s.slice(s,e.p));n=2}}else if(n===2||o<48&&o!==45||o>57&&o<65||o>90&&o<97&&o!==95||o>122){error_TomlError.x("illegal character in key",e)}else if(!n){n=1;s=e.p}}while(o=e.s.charCodeAt(++e.p));error_TomlError.x("incomplete key-value: cannot find end of key",e,r)}function parseInlineTable(e){let t=e.p++;let r=Object.create(null);let n=new Set;let i;while(e.p<e.s.length){skipVoid(e);if((i=e.s.charCodeAt(e.p))===125){e.p++;return r}let t;let s=r;let o=false;let a=e.p;let l=parseKey(e);for(let r=0;r<l.length;r++){if(r)s=o?s[t]:s[t]=Object.create(null);t=l[r];if((o=Object.hasOwn(s,t))&&(typeof s[t]!=="object"||n.has(s[t]))){error_TomlError.x("trying to redefine an already defined value",e,a)}let i=t==="__proto__";if(e.uk&&(i||t==="constructor")){s=e.uk!==1&&error_TomlError.x("document contains an unsafe property",e,a);break}if(!o&&i){Object.defineProperty(s,t,{enumerable:true,configurable:true,writable:true})}}if(o){error_TomlError.x("trying to redefine an already defined value",e,a)}skipVoid(e,true,true);let c=extractValue(e,125);if(s&&typeof(s[t]=c)==="object")n.add(c);skipVoid(e);if((i=e.s.charCodeAt(e.p++))===125){return r}if(i!==44)error_TomlError.x("expected comma or end of structure",e,e.p-1)}error_TomlError.x("unfinished table",e,t)}function parseArray(e){let t=e.p++;let r=[];let n;while(e.p<e.s.length){skipVoid(e);if((n=e.s.charCodeAt(e.p))===93){e.p++;return r}r.push(extractValue(e,93));skipVoid(e);if((n=e.s.charCodeAt(e.p++))===93){return r}if(n!==44)error_TomlError.x("expected comma or end of structure",e,e.p-1)}error_TomlError.x("unfinished array",e,t)}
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
function peekTable(e,t,r,n,i){let s=r;let o=n;let a;let l=false;let c;for(let r=0;r<t.length;r++){if(r){s=l?s[a]:s[a]=Object.create(null);o=(c=o[a]).c;if(i===0&&(c.t===1||c.t===2)){return null}if(c.t===2){let e=s.length-1;s=s[e];o=o[e].c}}a=t[r];if((l=Object.hasOwn(s,a))&&o[a]?.t===0&&o[a]?.d){return null}if(!l){let n=a==="__proto__";if(e.uk&&(n||a==="constructor"))return false;if(n){Object.defineProperty(s,a,{enumerable:true,configurable:true,writable:true});Object.defineProperty(o,a,{enumerable:true,configurable:true,writable:true})}o[a]={t:r<t.length-1&&i===2?3:i,d:false,i:0,c:Object.create(null)}}}c=o[a];if(c.t!==i&&!(i===1&&c.t===3)){return null}if(i===2){if(!c.d){c.d=true;s[a]=[]}s[a].push(s=Object.create(null));c.c[c.i++]=c={t:1,d:false,i:0,c:Object.create(null)}}if(c.d){return null}c.d=true;if(i===1){s=l?s[a]:s[a]=Object.create(null)}else if(i===0&&l){return null}return[a,s,c.c]}function validateTablePeek(e,t,r){if(t===null||e.uk===2)error_TomlError.x(t===null?"trying to redefine an already defined table or value":"document contains an unsafe property",e,r)}function parse_parse(e,t={}){let r={s:e,p:0,d:t.maxDepth??1e3,bi:t.integersAsBigInt??false,ld:t.useLegacyDate??true,uk:t.unsafeKeyBehaviour==="throw"?2:t.unsafeKeyBehaviour==="drop"?1:0};let n=Object.create(null);let i=Object.create(null);let s;let o=false;let a=n;let l=i;if(e.charCodeAt(0)===65279)r.p++;skipVoid(r);while(r.p<e.length){if(e.charCodeAt(r.p)===91){let t=e.charCodeAt(++r.p)===91;s=r.p+=+t;o=false;let c=parseKey(r,93);if(t){if(e.charCodeAt(r.p)!==93){error_TomlError.x("expected end of table array declaration",r)}r.p++}let f=peekTable(r,c,n,i,t?2:1);if(!f){validateTablePeek(r,f,s);o=true}else{l=f[2];a=f[1]}}else{s=r.p;let e=parseKey(r);let t=peekTable(r,e,a,l,0);if(!t&&!o)validateTablePeek(r,t,s);skipVoid(r,true,true);let n=extractValue(r,void 0);if(t&&!o)t[1][t[0]]=n}skipVoid(r,true);if(r.p<e.length&&(s=e.charCodeAt(r.p))!==10&&(s!==13||e.charCodeAt(r.p+1)!==10)){error_TomlError.x("each key-value declaration must be followed by an end-of-line",r)}skipVoid(r)}return n}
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
let _=/^[a-z0-9-_]+$/i;let x=!!"".isWellFormed;function extendedTypeOf(e){let t=typeof e;if(t==="object"){if(Array.isArray(e))return"array";if(typeof e.getUTCDate==="function"&&e instanceof Date)return"date";if(globalThis.Temporal){if(e.until){if(e instanceof Temporal.ZonedDateTime)return"temporal/tz+uc";if(e instanceof Temporal.PlainDateTime||e instanceof Temporal.PlainDate)return"temporal/uc";if(e instanceof Temporal.PlainTime||e instanceof Temporal.Instant)return"temporal";if(e instanceof Temporal.PlainYearMonth)return"temporal/x"}else if(e.toPlainDate&&e instanceof Temporal.PlainMonthDay||e.negated&&e instanceof Temporal.Duration){return"temporal/x"}}}return t}function isArrayOfTables(e){for(let t=0;t<e.length;t++){if(extendedTypeOf(e[t])!=="object")return false}return e.length!=0}function formatWellFormedStringUnchecked(e){return JSON.stringify(e).replaceAll("","\\u007f")}function formatString(e){return formatWellFormedStringUnchecked(x?e.toWellFormed():e)}function formatKey(e){if(_.test(e))return e;if(x&&!e.isWellFormed())throw new RangeError("key contains illegal lone surrogates");return formatWellFormedStringUnchecked(e)}function stringifyValue(e,t,r,n,i){if(r===0){throw new Error("Could not stringify the object: maximum object depth exceeded")}switch(t){case"number":if(isNaN(e))return"nan";if(e===Infinity)return"inf";if(e===-Infinity)return"-inf";if(Number.isInteger(e)&&(n||!Number.isSafeInteger(e)))return e.toFixed(1);case"bigint":case"boolean":case"temporal":return e.toString();case"string":return formatString(e);case"date":if(isNaN(e.getTime()))throw new TypeError("cannot serialize invalid date");return e.toISOString();case"object":return stringifyInlineTable(e,r,n,i);case"array":return stringifyArray(e,r,n,i);case"temporal/tz+uc":if(i){let t=e.timeZoneId;let r=t.charCodeAt(0);if(r!==43&&r!==45&&(r!==85&&r!==71&&r!==90&&r!==69||t!=="UTC"&&t!=="UCT"&&t!=="Universal"&&t!=="Zulu"&&!t.startsWith("GMT")&&t!=="Greenwich"&&!t.startsWith("Etc/"))){throw new TypeError("Temporal objects with an IANA timezone are not allowed in Temporal strict mode")}}case"temporal/uc":if(i&&e.calendarId!=="iso8601")throw new TypeError("Temporal objects with a non-default calendar are not allowed in Temporal strict mode");return e.toString({calendarName:"never",timeZoneName:"never"});case"temporal/x":throw new TypeError("Unsupported "+e[Symbol.toStringTag])}}function stringifyInlineTable(e,t,r,n){let i=Object.keys(e);if(i.length===0)return"{}";let s="{ ";for(let o=0;o<i.length;o++){let a=i[o];if(o)s+=", ";s+=formatKey(a)+" = "+stringifyValue(e[a],extendedTypeOf(e[a]),t-1,r,n)}return s+" }"}function stringifyArray(e,t,r,n){if(e.length===0)return"[]";let i="[ ";for(let s=0;s<e.length;s++){if(s)i+=", ";if(e[s]===null||e[s]===void 0){throw new TypeError("arrays cannot contain null or undefined values")}i+=stringifyValue(e[s],extendedTypeOf(e[s]),t-1,r,n)}return i+" ]"}function stringifyArrayTable(e,t,r,n,i){if(r===0){throw new Error("Could not stringify the object: maximum object depth exceeded")}let s="";for(let o=0;o<e.length;o++){s+=`${s&&"\n"}[[${t}]]\n`;s+=stringifyTable(0,e[o],t,r,n,i)}return s}function stringifyTable(e,t,r,n,i,s){if(n===0){throw new Error("Could not stringify the object: maximum object depth exceeded")}let o="";let a="";let l=Object.keys(t);for(let e=0;e<l.length;e++){let c=l[e];if(t[c]!==null&&t[c]!==void 0){let e=extendedTypeOf(t[c]);if(e==="symbol"||e==="function"){throw new TypeError(`cannot serialize values of type '${e}'`)}let l=formatKey(c);if(e==="array"&&isArrayOfTables(t[c])){a+=(a&&"\n")+stringifyArrayTable(t[c],r?`${r}.${l}`:l,n-1,i,s)}else if(e==="object"){let e=r?`${r}.${l}`:l;a+=(a&&"\n")+stringifyTable(e,t[c],e,n-1,i,s)}else{o+=l;o+=" = ";o+=stringifyValue(t[c],e,n,i,s);o+="\n"}}}if(e&&(o||!a))o=o?`[${e}]\n${o}`:`[${e}]`;return o&&a?`${o}\n${a}`:o||a}function stringify_stringify(e,{maxDepth:t=1e3,numbersAsFloat:r=false,strictTemporal:n=false}={}){if(extendedTypeOf(e)!=="object"){throw new TypeError("stringify can only be called with an object")}let i=stringifyTable(0,e,"",t,r,n);if(i[i.length-1]!=="\n")return i+"\n";return i}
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
 */const E={parse:parse_parse,stringify:stringify_stringify,TomlDate:TomlDate,TomlError:error_TomlError};function parseToml(e,t){try{return parse(e,{integersAsBigInt:true})}catch(e){if(!(e instanceof TomlError))throw e;const r=e.message.split("\n")[0];throw new Error(`${t}, line ${e.line}, column ${e.column}: ${r}.`)}}function readToml(e){return parseToml(readSmallText(e)??"",e)}function readTomlLeniently(e){try{return readToml(e)}catch{return emptyTable()}}function stringifyToml(e){return stringify(e,{numbersAsFloat:true})}function emptyTable(){return Object.create(null)}function isTable(e){return typeof e==="object"&&e!==null&&!Array.isArray(e)&&!(e instanceof Date)}function valueAt(e,...t){return t.reduce((e,t)=>isTable(e)?e[t]:undefined,e)}function withValue(e,[t="",...r],n){const i=e[t];if(n===undefined&&valueAt(e,t,...r)===undefined)return e;const s=Object.assign(emptyTable(),e);const o=r.length>0?withValue(isTable(i)?i:emptyTable(),r,n):n;if(o===undefined)delete s[t];else s[t]=o;return s}function entriesAt(e,...t){const r=valueAt(e,...t);return isTable(r)?Object.entries(r):[]}function inlineToml(e){return stringifyToml({v:[e,0n]}).trimEnd().slice("v = [ ".length,-", 0 ]".length)}function differences(e,t){if(e===t)return[];if(isTable(t)&&(isTable(e)||e===undefined&&Object.keys(t).length>0)){const r=new Set([...Object.keys(e??{}),...Object.keys(t)]);return[...r].flatMap(r=>differences(e?.[r],t[r]).map(e=>[r,...e]))}if(Array.isArray(e)&&Array.isArray(t)){return e.length===t.length&&e.every((e,r)=>sameToml(e,t[r]))?[]:[[]]}return e!==undefined&&t!==undefined&&inlineToml(e)===inlineToml(t)?[]:[[]]}function sameToml(e,t){return differences(e,t).length===0}function mergeTables(e,t){const r=Object.assign(emptyTable(),e);for(const[e,n]of Object.entries(t)){const t=r[e];r[e]=isTable(n)?mergeTables(isTable(t)?t:emptyTable(),n):n}return r}function parseJsonObject(e){try{const t=JSON.parse(e??"");return isTable(t)?t:undefined}catch{return undefined}}const C=null&&["agent_identity"];function parseLogin(e,t){const r=parseJsonObject(t);return r&&(e===u?parseChatGptLogin(r):parseMcpLogins(r))}function parseChatGptLogin(e){const token=t=>{const r=valueAt(e,"tokens",t);return typeof r==="string"?r:""};const t=parseJsonObject(Buffer.from(token("id_token").split(".")[1]??"","base64url").toString());const r=valueAt(t,"https://api.openai.com/auth");const n=JSON.stringify([token("account_id")||valueAt(r,"chatgpt_account_id"),valueAt(r,"chatgpt_user_id")??valueAt(t,"sub")??valueAt(t,"email")]);const i=Date.parse(valueAt(e,"last_refresh"));return token("refresh_token")?{account:n,refreshToken:token("refresh_token"),refreshedAtMs:i}:undefined}function parseMcpLogins(e){const t=Object.keys(e).sort();const each=r=>JSON.stringify(t.map(t=>[t,valueAt(e,t,r)]));if(!t.some(t=>valueAt(e,t,"refresh_token")))return undefined;return{account:each("client_id"),refreshToken:each("refresh_token"),refreshedAtMs:NaN}}function workspace(){return process.env.GITHUB_WORKSPACE||process.cwd()}function fromWorkspace(e){return path.resolve(workspace(),expandTilde(e))}function runnerTemp(){const e=process.env.RUNNER_TEMP;if(!e)throw new Error("RUNNER_TEMP is not set. Run this action on a GitHub Actions runner or under act.");return e}function isHosted(){return process.env.RUNNER_ENVIRONMENT==="github-hosted"}function isContainerJob(){return runnerTemp().startsWith("/__w/")||process.env.HOME==="/github/home"}function isInWorkspace(e){return isInside(realPath(workspace()),realPath(e))}function isInRunnerTemp(e){return isInside(realPath(runnerTemp()),realPath(e))}function jobStartedAtMs(){const bornAt=e=>statsOf(path.join(runnerTemp(),e))?.birthtimeMs||Date.now();const e=readableNamesIn(runnerTemp()).filter(e=>e.startsWith("_"));return Math.min(...(e.length>0?e:["."]).map(bornAt))}function scratchFolder(){return fs.mkdtempSync(path.join(runnerTemp(),"codex-memory-scratch-"))}function runner_shippedFile(e){return path.join(path.dirname(fs.realpathSync(process.argv[1]??".")),e)}function watchFileIn(e){return s().join(e,"watching-logins")}function readLoginText(e){try{return files_readSmallText(e)??""}catch{return""}}function syncLogin(e,t){const[r,n]=[readLoginFile(e),readLoginFile(t)];if(!r.login||r.login.account!==n.login?.account)return false;if(r.login.refreshToken===n.login.refreshToken)return true;if(n.writtenAtMs>r.writtenAtMs)replaceFile(e,n.text);else if(!(r.login.refreshedAtMs<n.login.refreshedAtMs))replaceFile(t,r.text);return true}function readLoginFile(e){const t=readLoginText(e);return{text:t,login:parseLogin(s().basename(e),t),writtenAtMs:files_modifiedAt(files_realPath(e))}}function startWatchingLogins({directory:e,home:t,formerHome:r}){fs.writeFileSync(watchFileIn(e),"");const{spawn:n}=process.getBuiltinModule("node:child_process");const i=[shippedFile("watch-logins.js"),e,t,r];const s={RUNNER_TRACKING_ID:process.env.RUNNER_TRACKING_ID,SystemRoot:process.env.SystemRoot};n(process.execPath,i,{detached:true,stdio:"ignore",windowsHide:true,cwd:"/",env:s}).on("error",()=>undefined).unref()}function stopWatchingLogins(e){fs.rmSync(watchFileIn(e),{force:true})}function watchLogins(e,t,r){const sync=()=>{if(!n().existsSync(watchFileIn(e)))process.exit();for(const e of d)syncLogin(s().join(t,e),s().join(r,e))};const i=d.map(e=>s().dirname(files_realPath(s().join(r,e))));const o=[...d,s().basename(watchFileIn(e))];for(const s of new Set([e,t,...i])){const e=s===t||s===r;n().watch(s,(t,r)=>e&&r&&!o.includes(r)?undefined:sync())}sync()}const[v="",k="",O=""]=process.argv.slice(2);watchLogins(v,k,O);module.exports=t})();