// Hints for the mistakes that can be made in any chapter.
import type { Hint } from './hints.js';

/** For mistakes that are the same whichever class they are in. These come before a chapter's hint about that class. */
export const SLIP_HINTS: readonly Hint[] = [
  {
    about: ['does-not-compile'],
    question: "Read the compiler's message aloud. Which name or type does it complain of, and where is that declared?",
    principle:
      'The compiler holds each use against its declaration. Fix its first error first: the later ones often follow from it.',
    sketch: [
      'open the line that the finding names',
      'an unknown name: check its spelling, and that it is imported and exported',
      'a wrong type or number of arguments: set the call beside the declaration',
      'a missing bracket: look at the lines just above',
    ],
  },
  {
    about: ['does-not-load'],
    question: 'Which import in this file leads nowhere? Have you renamed or removed what it names?',
    principle: 'A file that cannot be loaded runs none of its tests, so nothing is known about them yet.',
    sketch: [
      "check each path: from tests/, a class is at '../code/name.js'",
      'check that each imported name is exported, with the same spelling',
    ],
  },
  {
    about: ['timed-out', 'too-long', 'out-of-memory', 'too-much-output', 'Maximum call stack'],
    question: 'Which loop or chain of calls is running here, and what should end it?',
    principle: 'Each pass of a loop, and each call of a method by itself, must bring the end nearer.',
    sketch: [
      'find the condition that ends the loop',
      'find the line inside the loop that changes what the condition tests',
      'in a getter or a method that calls itself, use the field in its place',
    ],
  },
  {
    about: ['which spells it'],
    question: 'Read the two names letter by letter. Which spelling do the requirements and your other files use?',
    principle: 'One thing has one name, in every diagram and in the code.',
    sketch: ['keep the spelling that most places use', 'change the one place that differs'],
  },
  {
    about: ['unreadable', 'not-understood'],
    question: 'What is this line meant to draw, and how does a line that works say such a thing?',
    principle:
      'PlantUML reads a line at a time, so the mistake is on this line, or is a bracket or block left open above it.',
    sketch: [
      'each diagram lies between @startuml and @enduml',
      'each { needs its }, and each loop, alt or opt needs its end',
      'docs/plantuml.md has an example of each kind of line',
    ],
  },
  {
    about: ['missing-doc-comment'],
    question: 'Could a classmate call this, knowing only its signature and its comment? What would they have to guess?',
    principle: 'A doc comment is a contract: it tells a caller what the name cannot, and leaves out how it is done.',
    sketch: [
      '/** What it answers or changes, and what happens at the edges. */',
      'put it directly above the class or the member; a // comment does not count',
    ],
  },
  {
    about: ['supplied-tests', 'skipped-tests', 'test-not-run'],
    question: 'Did this test get in your way because the code is wrong, or because your design has changed?',
    principle: 'A test that does not run protects nothing. When a design changes, its tests change with it.',
    sketch: [
      'if the code was wrong: bring the test back, with no .skip, .todo or .only, and fix the code',
      'if the design has changed: write a test of the class that has the job now',
    ],
  },
];

/** These come after a chapter's hints about the finding itself, and before its hint for the whole stage. */
export const GENERAL_HINTS: readonly Hint[] = [
  {
    about: ['unmet-goal classes'],
    question: 'List the jobs that your largest class does. Which of them needs only a part of its data?',
    principle: 'High Cohesion: a class has one job. Information Expert: the job goes where its data is.',
    sketch: [
      'choose one job, and the fields that only it uses',
      'move both into a class named after a word of the requirements',
      'let the old class ask the new one, and draw the line between them',
    ],
  },
  {
    about: ['unmet-goal polymorphism'],
    question: 'Does any caller ask an object what kind it is? Who else could decide what to do?',
    principle: 'Polymorphism: give each kind a class, and send them all the same message.',
    sketch: ['move each branch of the switch or if into the class of that kind', 'leave one call where the switch was'],
  },
  {
    about: ['unmet-goal sequence'],
    question:
      'Take the hardest request that your program answers. Which object hears it first, and whom does that one ask?',
    principle: 'A sequence diagram shows how objects share one job, so it needs several of them.',
    sketch: [
      'participant ": First" as first',
      'participant ": Second" as second',
      '[-> first : request()',
      'first -> second : part()',
    ],
  },
  {
    about: ['unmet-goal states'],
    question: 'Which of your objects answers the same message differently, depending on what has happened to it?',
    principle: 'A state diagram shows one object: the states that it rests in, and the operations that move it on.',
    sketch: ['title The states of a ClassName', '[*] --> first', 'first --> second : operation'],
  },
  {
    about: ['own-tests'],
    question: 'Which sentence in your doc comments are you least sure of getting right?',
    principle: 'A test holds one class to one sentence of its contract.',
    sketch: [
      'make a file in tests/ whose name ends in .test.ts',
      'make an object, send it a message, and expect what you worked out by hand',
    ],
  },
  {
    about: ['message-not-on-receiver', 'is a message in the design but not an operation', 'the call goes to'],
    question: 'Which object does the work of this message? Does its class have that operation?',
    principle: 'A message is named after an operation of the object at the head of the arrow, not of the sender.',
    sketch: [
      'find the operation in your class diagram',
      'point the arrow at an object of that class, or give the operation to the receiver',
    ],
  },
  {
    about: ['inheritance-cycle', 'but it is the other way round', 'runs the other way in the code'],
    question:
      'Read the line aloud from its tail to its head: "is a kind of" for a triangle, "knows" for an arrow. Is that true?',
    principle:
      'A triangle points at the superclass. An arrow points from the class that has the field to the class that it holds.',
    sketch: ['General <|-- Special', 'Holder --> Held'],
  },
  {
    about: ['creation-confused'],
    question: 'Does this object exist when the scenario starts, or is it made on the way?',
    principle: 'An object that is made in a scenario gets no message before the one that creates it.',
    sketch: ['create part', 'whole -> part : create'],
  },
  {
    about: ['time-runs-backwards'],
    question: 'Which call does this dashed arrow answer, and where on the page is it?',
    principle: 'Time runs down the page, so a reply comes below its call.',
    sketch: ['asker -> other : question()', 'other --> asker : answer'],
  },
  {
    about: ['ambiguous-transition'],
    question: 'The same event leads two ways from one state. What does the object look at, to choose?',
    principle: 'Two transitions with one event need guards that cannot both be true.',
    sketch: ['first --> second : event [condition]', 'first --> third : event [else]'],
  },
  {
    about: [
      'The association',
      'drawn as a dependency',
      'has an association to',
      'is drawn both ways',
      'is drawn as an association',
    ],
    question:
      'Does one of these objects keep the other in a field, or only use it for the length of a call? Which keeps which?',
    principle:
      'An association is a field, and points from its holder. A dependency is a parameter, a local or a creation.',
    sketch: ['kept in a field:  Holder --> Held', 'used and let go:  User ..> Used'],
  },
  {
    about: ['has multiplicity'],
    question: 'How many of these can one object hold: at the least, and at the most?',
    principle: 'A multiplicity stands at the far end of a line, and counts the objects there for one object here.',
    sketch: ['one field:          "1"', 'an optional field:  "0..1"', 'a collection:       "*"'],
  },
  {
    about: ['false-claim'],
    question: 'Read this part of the diagram aloud, as a promise about the program. What did the run do instead?',
    principle: 'A number, a guard or an argument is no decoration. One run that goes against it makes it false.',
    sketch: [
      'npm run diagrams, and follow the finding to its step of the run',
      'if the requirements agree with the run, change the diagram',
      'if they agree with the diagram, you have found a bug',
    ],
  },
  {
    about: ['has no state that can be read'],
    question:
      "Your diagram names this object's states. Where in the code could the tool look, to tell which one it is in?",
    principle: 'A state diagram can be checked only against something that a run can read.',
    sketch: [
      "give the class a `state` field or getter whose values are your diagram's names",
      'or add a state reader to your scenarios.ts: see docs/runs.md',
    ],
  },
  {
    about: [' goes from ', ' starts in ', 'The state "'],
    question:
      'Put one object through its life on paper. Which state is it in after each operation, in the diagram and in the code?',
    principle:
      'A transition is named after the operation that changes the state, and points at the state that follows.',
    sketch: ['find the line of code that changes the state', 'before --> after : theOperationThatItIsIn'],
  },
  {
    about: ['false-claim'],
    question: 'The finding gives one step of one run. Work that step out on paper: which value do the rules call for?',
    principle: 'A number or a guard in a diagram is a promise about every run, and one run that breaks it is enough.',
    sketch: [
      'if the rules agree with the diagram, fix the line of code that the finding names',
      'if they agree with the code, draw the value that the run has',
    ],
  },
  {
    about: ['not-exercised'],
    question: 'Which input would make your code take the path that you drew?',
    principle: 'A branch that no run takes has not been checked.',
    sketch: [
      'add a scenario with that input to your scenarios.ts',
      'if no input can reach it, take it out of the diagram',
    ],
  },
];

/** For a difference that nothing above fits, in a chapter with no hint of its own for the stage. */
export const STAGE_HINTS: readonly Hint[] = [
  {
    about: ['structure'],
    question: 'Where the diagram and the code differ, which of the two do you now believe?',
    principle: 'A design is a claim about the code. Either may be the one to change.',
    sketch: ['Drawn but not written: npm run scaffold adds a stub.', 'Written but not drawn: draw it, or remove it.'],
  },
  {
    about: ['interactions'],
    question: 'Put a finger on the first message that differs. Who sends it in your code, to whom, and after what?',
    principle: 'A sequence or state diagram is a claim about a real run. Calls that you did not draw may come between.',
    sketch: ['Run npm run diagrams, and set the drawn diagram beside the one from your code.'],
  },
];
