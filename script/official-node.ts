export { installOfficialNode, NODE_VERSION, OFFICIAL_NODE } from './install-node.js'
