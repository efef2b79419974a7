// Each visit to a tab is an entry of the browser's history. Going back to one only opens its tab, as that is now, so Back
// undoes no work. If a link has replaced the tab's state since, the entry's own link brings the earlier state back.
import { showInAddress } from '../page/address.js';
import { showLinkFault } from '../page/sidebar.js';
import { update } from './answers.js';
import { fragmentOf, linkFields, readLink } from './links.js';
import { state, store, stored } from './state.js';

// The address has these fields, or is about to get them.
let fieldsInAddress = '';
let linksBeingRead = 0;

/**
 * @param {'pushState' | 'replaceState'} method
 * @returns {void}
 */
function markHistory(method) {
  const entry = { tab: state.tab, origin: state[state.tab].origin };
  store('entry', entry);
  try {
    history[method](entry, '');
  } catch {
    // Safari refuses more than 100 changes in a few seconds.
  }
}

/**
 * @param {import('./state.js').Tab} tab
 * @returns {void}
 */
export function openTab(tab) {
  if (tab === state.tab) return;
  if (tab === 'take' && state.tab !== 'take') state.take.subject = state.tab;
  state.tab = tab;
  markHistory('pushState');
  update();
}

/** @returns {Promise<void>} */
export async function writeAddress() {
  const fields = linkFields();
  if (fields === fieldsInAddress || linksBeingRead > 0) return;
  if (fieldsInAddress) showLinkFault('');
  fieldsInAddress = fields;
  const fragment = await fragmentOf(fields);
  if (fields === fieldsInAddress && linksBeingRead === 0) showInAddress(fragment);
}

/**
 * If the address changes while a reload is under way, Chromium loads the older address without its entry's state. That
 * would pass for a pasted link, and replace the newer work.
 * @returns {void}
 */
export function restoreEntry() {
  const [load] = performance.getEntriesByType('navigation');
  if (load instanceof PerformanceNavigationTiming && load.type === 'reload' && !history.state)
    history.replaceState(stored('entry'), '');
}

/** @returns {Promise<void>} */
export async function openAddress() {
  /** @type {{tab?: import('./state.js').Tab, origin?: number}} */
  const { tab, origin = Math.random() } = history.state ?? {};
  const isKnown = tab !== undefined && state[tab]?.origin === origin;
  ++linksBeingRead;
  showInAddress(location.hash);
  const fault = isKnown || location.hash.length <= 1 ? '' : await readLink(location.hash);
  --linksBeingRead;
  if (isKnown) state.tab = tab;
  else if (!fault && location.hash.length > 1) state[state.tab].origin = origin;
  if (fault) store('entry', null);
  else markHistory('replaceState');
  // The address keeps a damaged link until the reader does something, so that it can be mended.
  fieldsInAddress = fault && linkFields();
  showLinkFault(fault);
  update();
}
