// Shows one slide at a time. The address holds its number, so that a reload stays on it.
const slides = [...document.querySelectorAll('section')];
const back = document.querySelector('#back');
let current = 0;

/** A presenter's clicker sends PageDown and PageUp. */
const MOVES = [
  { by: 1, keys: ['ArrowRight', 'ArrowDown', 'PageDown', ' ', 'Enter'] },
  { by: -1, keys: ['ArrowLeft', 'ArrowUp', 'PageUp', 'Backspace'] },
  { by: -Infinity, keys: ['Home'] },
  { by: Infinity, keys: ['End'] },
];

/** @param {number} wanted */
function show(wanted) {
  current = Math.max(0, Math.min(wanted, slides.length - 1));
  for (const [n, slide] of slides.entries()) slide.classList.toggle('away', n !== current);
  history.replaceState(null, '', `#${current}`);
  countInSight();
}

/**
 * Words that overflow their slide are paged through first, so that a clicker can reach them all.
 * @param {number} by
 */
function move(by) {
  const wall = slides[current].querySelector('.wall');
  const top = wall?.scrollTop;
  if (Number.isFinite(by)) wall?.scrollBy(0, by * wall.clientHeight * 0.85);
  if (wall?.scrollTop === top) show(current + by);
}

function countInSight() {
  const label = slides[current].querySelector('#in-sight');
  if (!label) return;
  const wall = slides[current].querySelector('.wall');
  const { top, bottom } = wall.getBoundingClientRect();
  const boxes = [...wall.children].map((word) => word.getBoundingClientRect());
  const count = boxes.filter((box) => box.top >= top - 1 && box.bottom <= bottom + 1).length;
  label.textContent = count.toLocaleString('en');
  label.parentElement.classList.toggle('more', boxes.at(-1).bottom > bottom + 1);
}

function followAddress() {
  show(Number.parseInt(location.hash.slice(1), 10) || 0);
}

addEventListener('keydown', (event) => {
  const { key, target, altKey, ctrlKey, metaKey, shiftKey } = event;
  const pressesButton = target instanceof HTMLButtonElement && (key === ' ' || key === 'Enter');
  const by = MOVES.find(({ keys }) => keys.includes(key))?.by;
  if (!by || altKey || ctrlKey || metaKey || pressesButton) return;
  event.preventDefault();
  move(shiftKey && key === ' ' ? -1 : by);
});

addEventListener('click', ({ target, detail }) => {
  // After a click on Back, the space bar must still go forward.
  if (detail > 0) target.blur();
  move(target === back ? -1 : 1);
});

for (const type of ['scroll', 'resize']) addEventListener(type, countInSight, true);
addEventListener('hashchange', followAddress);
back.parentElement.hidden = false;
followAddress();
