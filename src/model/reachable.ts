/** The starting points and everything that can be reached from them, nearest first. */
export function reachableFrom<Node>(starts: Iterable<Node>, next: (node: Node) => Iterable<Node>): Set<Node> {
  const found = new Set(starts);
  // A loop over a set also visits what is added on the way, and each node only once.
  for (const node of found) for (const neighbour of next(node)) found.add(neighbour);
  return found;
}
