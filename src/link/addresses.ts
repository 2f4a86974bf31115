import { BlockList, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';

/** Who can reach an address: this machine, the local network, a mesh VPN, or perhaps anyone. */
const KINDS = ['machine', 'local', 'mesh', 'other'] as const;

export type AddressKind = (typeof KINDS)[number];

export interface OwnAddress {
  readonly address: string;
  /** The interface's, such as `wlan0`. */
  readonly name: string;
  readonly kind: AddressKind;
}

function isWithin(address: string, ...subnets: string[]): boolean {
  const familyOf = (text: string): 'ipv4' | 'ipv6' => (isIPv6(text) ? 'ipv6' : 'ipv4');
  const list = new BlockList();
  for (const subnet of subnets) {
    const [network = '', prefix] = subnet.split('/');
    list.addSubnet(network, Number(prefix), familyOf(network));
  }
  return list.check(address, familyOf(address));
}

/** A host name is `other`. */
export function kindOf(address: string): AddressKind {
  if (isWithin(address, '127.0.0.0/8', '::1/128')) return 'machine';
  if (isWithin(address, '100.64.0.0/10', 'fd7a:115c:a1e0::/48')) return 'mesh';
  const isLocal = isWithin(
    address,
    '10.0.0.0/8',
    '172.16.0.0/12',
    '192.168.0.0/16',
    '169.254.0.0/16',
    'fc00::/7',
  );
  return isLocal ? 'local' : 'other';
}

/** Loopback first, then outwards, with IPv4 before IPv6 in each kind. */
export function ownAddresses(interfaces = readInterfaces()): OwnAddress[] {
  const rank = ({ kind, address }: OwnAddress): number => KINDS.indexOf(kind) * 2 + Number(isIPv6(address));
  return (
    Object.entries(interfaces)
      .flatMap(([name, entries = []]) =>
        entries.map(({ address }) => ({ address, name, kind: kindOf(address) })),
      )
      // A link-local IPv6 address needs the name of an interface on the guest's machine.
      .filter(({ address }) => !isWithin(address, 'fe80::/10'))
      .sort((a, b) => rank(a) - rank(b))
  );
}

function readInterfaces(): NodeJS.Dict<readonly { address: string }[]> {
  try {
    return networkInterfaces();
  } catch {
    // Android and some sandboxes refuse to list them.
    return { lo: [{ address: '127.0.0.1' }] };
  }
}

/** Nobody can dial "every address", so an invite names the one that a friend is likeliest to reach. */
export function addressForInvite(bound: string, own: readonly OwnAddress[]): string {
  if (bound !== '0.0.0.0' && bound !== '::') return bound;
  const served = own.filter(({ address }) => bound === '::' || !isIPv6(address));
  return served.find(({ kind }) => kind !== 'machine')?.address ?? '127.0.0.1';
}
