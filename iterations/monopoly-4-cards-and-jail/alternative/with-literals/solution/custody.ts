/** Whether a player is a prisoner. Only a prisoner owes a fine, so only that choice has one. */
export type Custody = { readonly kind: 'free' } | { readonly kind: 'jailed'; readonly fine: number };
