// What `hangman serve` prints once a game can be played.
import type { NetworkInterfaceInfo } from 'node:os';
import { renderUnicodeCompact } from 'uqr';
import { listed } from '../../worker/contract/text.ts';

type Interfaces = NodeJS.Dict<Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'>[]>;

const PRIVATE = ['127.0.0.1', '[::1]', 'localhost'];
const EVERYWHERE = ['0.0.0.0', '[::]'];
/** Adapters for containers, virtual machines and VPNs, which a pupil's device is unlikely to reach. */
const VIRTUAL =
  /^(docker|br-|bridge|veth|virbr|vmnet|vbox|lx[cd]|u?tun|tap|wg|tailscale|zt)|virtual|vmware|vpn/i;

export function offerOf(lists: readonly string[]): string {
  if (lists.length === 1) return `Offering the list ${lists[0]}.`;
  return `Offering the lists ${listed(lists)}. The first is the default.`;
}

export function invitation(listeningAt: string, interfaces: Interfaces, inColour: boolean): string {
  const { hostname, port } = new URL(listeningAt);
  const urlAt = (host: string): string => `http://${host}:${port || 80}`;
  const playAt = (host: string): string => `Play at ${urlAt(host)} (Ctrl+C to stop)`;
  if (PRIVATE.includes(hostname)) return playAt(hostname);

  const [best, ...others] = EVERYWHERE.includes(hostname) ? hostsOf(interfaces, hostname) : [hostname];
  if (!best) return `This computer is on no network, so only it can play.\n${playAt('127.0.0.1')}`;
  return [
    qrCode(urlAt(best), inColour),
    playAt(best),
    ...others.map((host) => `On another of this computer's networks: ${urlAt(host)}`),
    'Anyone on that network can play. If a device cannot connect, check the firewall of this computer.',
  ].join('\n');
}

/** The addresses that another device could open, likeliest first. */
function hostsOf(interfaces: Interfaces, wildcard: string): string[] {
  return Object.entries(interfaces)
    .flatMap(([name, addresses = []]) => addresses.map((one) => ({ ...one, name })))
    .filter(({ internal, address }) => !internal && !/^(fe80:|169\.254\.)/.test(address))
    .filter(({ family }) => family === 'IPv4' || wildcard === '[::]')
    .map(({ name, family, address }) => ({
      host: family === 'IPv6' ? `[${address}]` : address,
      rank: 2 * Number(VIRTUAL.test(name)) + Number(family === 'IPv6'),
    }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ host }) => host);
}

/** A camera needs dark on light, so the colours are set whatever the terminal's own are. */
function qrCode(text: string, inColour: boolean): string {
  const code = renderUnicodeCompact(text, { border: 4 });
  return inColour ? code.replace(/.+/g, '\x1b[38;5;231;48;5;16m$&\x1b[0m') : code;
}
