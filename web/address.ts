// The address holds the settings of the next game, and after the # the id of this one.

export function gameInAddress(): string {
  return location.hash.slice(1);
}

export function showGameInAddress(id: string): void {
  if (id === gameInAddress()) return;
  // In a frame, the Back button belongs to the page around it.
  const keepsLastGame = gameInAddress() !== '' && window.parent === window;
  history[keepsLastGame ? 'pushState' : 'replaceState'](null, '', `#${id}`);
}

export function showSettingsInAddress(query: string): void {
  history.replaceState(null, '', `?${query}${location.hash}`);
}
