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
function nearestSlide(wanted) {
  return Math.max(0, Math.min(wanted, slides.length - 1));
}

/** @param {number} wanted */
function show(wanted) {
  current = nearestSlide(wanted);
  for (const [n, slide] of slides.entries()) slide.classList.toggle('away', n !== current);
  history.replaceState(null, '', `#${current}`);
  fitWall();
}

/**
 * Words that overflow their slide are paged through first, so that a clicker can reach them all.
 * @param {number} by
 */
function move(by) {
  const hasPaged = Number.isFinite(by) && pageWall(by);
  if (!hasPaged && nearestSlide(current + by) !== current) show(current + by);
}

function currentWall() {
  return slides[current].querySelector('.wall');
}

/** @param {Element} wall */
function rowHeightOf(wall) {
  return wall.firstElementChild.getBoundingClientRect().height;
}

/** A wall of words opens at its first word. If it overflows, it is cut to a whole number of rows. */
function fitWall() {
  const wall = currentWall();
  if (!wall) return;
  wall.style.removeProperty('--whole-rows');
  if (wall.scrollHeight > wall.clientHeight) {
    const rows = Math.floor(wall.clientHeight / rowHeightOf(wall)) || 1;
    wall.style.setProperty('--whole-rows', `${rows * rowHeightOf(wall)}px`);
  }
  wall.scrollTop = 0;
  sayWhatIsInSight();
}

/**
 * Gives false if there are no more words that way.
 * @param {number} by
 */
function pageWall(by) {
  const wall = currentWall();
  if (!wall) return false;
  const before = wall.scrollTop;
  const row = Math.round((before + by * wall.clientHeight) / rowHeightOf(wall));
  wall.scrollTop = row * rowHeightOf(wall);
  sayWhatIsInSight();
  return Math.abs(wall.scrollTop - before) > 1;
}

function sayWhatIsInSight() {
  const label = slides[current].querySelector('#in-sight');
  if (!label) return;
  const wall = currentWall();
  const { top, bottom } = wall.getBoundingClientRect();
  const boxes = [...wall.children].map((word) => word.getBoundingClientRect());
  const isInSight = (box) => box.top >= top - 2 && box.bottom <= bottom + 2;
  const first = boxes.findIndex(isInSight) + 1;
  const last = boxes.findLastIndex(isInSight) + 1;

  const [from, to, all] = [first, last, boxes.length].map((count) => count.toLocaleString('en'));
  label.textContent = first === 1 && last === boxes.length ? '' : `Words ${from} to ${to} of ${all}`;
  label.classList.toggle('more', last < boxes.length);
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

addEventListener('scroll', sayWhatIsInSight, true);
addEventListener('resize', fitWall);
addEventListener('hashchange', followAddress);
back.parentElement.hidden = false;
followAddress();
