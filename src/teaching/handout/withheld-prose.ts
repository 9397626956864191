// A lesson or a page of the manual, made to say "withheld" wherever it showed an answer.
import type { Answers } from './answers.js';

const FENCED = '^(?<fence>```+)[^\\n]*\\n[^]*?^\\k<fence>$';
const BLOCK = new RegExp(String.raw`(?:^<!-- snippet: (?<path>[^#\n]+?)(?:#\S+)? -->\n+)?${FENCED}`, 'gm');
const LINK = /(?<picture>!?)\[(?<text>[^\]]*)\]\((?<path>[^)#\s]+)[^)]*\)/g;
const INNERMOST_FOLD = /<details[^>]*>(?:(?!<details)[^])*?<\/details>/g;
const NOTICE =
  '> In this course the answers to this chapter are withheld. So is whatever needs them, such as `--reference`.';

/** @param isWithheld Whether a path, as the page gives it, leads to something that the handout lacks. */
export function withoutAnswers(text: string, answers: Answers, isWithheld: (path: string) => boolean): string {
  return text
    .replace(BLOCK, (block, path?: string) =>
      (path !== undefined && isWithheld(path)) || answers.foundIn(block) ? '*(This code is withheld.)*' : block,
    )
    .replace(LINK, (link, picture: string, words: string, path: string) => {
      if (!isWithheld(path)) return link;
      return picture ? '*(This picture is withheld.)*' : `${words} *(withheld)*`;
    });
}

/** A lesson folds its answers away. */
export function withoutFolds(text: string): string {
  const unfolded = text.replace(INNERMOST_FOLD, '*(The answer is withheld.)*');
  return unfolded === text ? text : withoutFolds(unfolded);
}

/** Under the lesson's title. */
export function withNotice(text: string): string {
  return text.replace(/^(# .*\n)?/, (title) => `${title}\n${NOTICE}\n`);
}

/** The paths that a page shows as pictures or links to. */
export function pathsIn(text: string): string[] {
  return [...text.matchAll(LINK)].flatMap(({ groups }) => groups?.['path'] ?? []);
}
