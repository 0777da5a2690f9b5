// Only text is made here: nothing is sent to these addresses.
import { renderUnicodeCompact } from 'uqr';
import { expect, test } from 'vitest';
import { invitation } from '../../cli/serve/invitation.ts';

const adapter = (address, internal = false) => ({
  address,
  internal,
  family: address.includes(':') ? 'IPv6' : 'IPv4',
});
const LOOPBACK = { lo: [adapter('127.0.0.1', true)] };
const LAPTOP = {
  ...LOOPBACK,
  docker0: [adapter('198.51.100.1')],
  wlan0: [adapter('fe80::1'), adapter('2001:db8::7'), adapter('192.0.2.7')],
};

const linksIn = (text) => text.match(/http:\S+/g);

test.each(['127.0.0.1', 'localhost', '[::1]'])('%s gets one line', (host) => {
  expect(invitation(`http://${host}:8787`, LAPTOP, true)).toBe(
    `Play at http://${host}:8787 (Ctrl+C to stop)`,
  );
});

test.each([
  ['192.0.2.7', ['192.0.2.7']],
  ['0.0.0.0', ['192.0.2.7', '198.51.100.1']],
  ['[::]', ['192.0.2.7', '[2001:db8::7]', '198.51.100.1']],
])('%s gives the addresses that others can open, and a QR code of the likeliest', (host, hosts) => {
  const text = invitation(`http://${host}:80`, LAPTOP, false);
  expect(linksIn(text)).toEqual(hosts.map((one) => `http://${one}:80`));
  expect(text).toContain(renderUnicodeCompact('http://192.0.2.7:80', { border: 4 }));
  expect(text).toContain('Anyone on that network can play.');
});

test('a computer on no network is told so', () => {
  const text = invitation('http://0.0.0.0:8787', LOOPBACK, false);
  expect([linksIn(text), text]).toEqual([['http://127.0.0.1:8787'], expect.stringContaining('no network')]);
});
