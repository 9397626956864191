// CommonJS, because `require` can wait until a table is needed and still be synchronous. An `import` would load
// three megabytes at every start, and parse them twice.

exports.loadTags = () => require('wink-lexicon/src/lexicon.js');

exports.loadWordNet = () => ({
  headwords: require('wink-lexicon/src/wn-words.js'),
  senses: require('wink-lexicon/src/wn-word-senses.js'),
  senseNames: require('wink-lexicon/src/wn-senses.js'),
});
