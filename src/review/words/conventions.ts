// What a dictionary of English does not know: the habits of programmers, and the words of UML itself.

function setOf(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

/** Acronyms and clippings that programmers read more easily than the words behind them. */
export const TRADE_WORDS = setOf(`
  admin api app ast async auth bfs bool cdn char cli cms config cors crc crm crud css csv dao demo dfs dll dns dom
  dsl dto enum ftp gif gpu gui https hud impl init int jdbc jpa jpg json jwt lib mfa mvc nav npc orm otp pdf png pos
  ram regex repo rgb rpc rsa rss sdk smb sms smtp spec sql ssd ssh ssl svg sync tcp tls tsv udp uri usb util uuid
  vpn wav xml
`);

/** Plurals that by custom name one bundle of values. Nobody expects an object of a class `Setting`. */
export const BUNDLES = setOf(`
  analytics args arguments assets attributes bounds constants contents coordinates credentials criteria data
  defaults details diagnostics dimensions extensions flags goods headers helpers media metrics options parameters
  params permissions preferences prefs properties props resources rules savings settings statistics stats tests
  tools utilities utils
`);

/** Words that tell what kind of picture a diagram is, and nothing of what it shows. */
export const DIAGRAM_WORDS = setOf(`
  a an and chart class cycle design diagram example figure flow for here interaction life lifecycle machine main
  model my name of plantuml s scenario sd sequence ssd state statechart states std stm the title todo transition
  transitions uml untitled
`);

/** Subjects of a state diagram that need not be classes. */
export const WHOLE_SUBJECTS = setOf('app application game program session simulation system user');

/** A state that is named `… screen` or `… mode` is a situation, whatever word comes first. */
export const SITUATION_NOUNS = setOf('dialog menu mode page phase screen stage state step time view window');

/** Mostly verbs, but alone they name a situation: a game ends in a draw, and a worker is on a break. */
export const SITUATION_VERBS = setOf('break draw');

/** The first words of operations that make an object. */
export const CREATING_WORDS = setOf(`
  build clone construct constructor copy create from init initialise initialize instance instantiate make new of
  spawn
`);

/** Words that tell of the end of an object. */
export const ENDING_WORDS = setOf(`
  close closed closes dead delete deleted deletes despawn destroy destroyed destroys destruct destruction
  destructor die died dies disappear disappears discard discarded discards dispose disposed disposes erase erased
  erases exit exits explode exploded explodes finalise finalize free freed frees gone kill killed kills quit quits
  release released releases remove removed removes shutdown spent terminate terminated terminates vanish vanishes
`);
