import { itemAt } from "../../engine/item-at.ts";

/** A picture that starts on the line after its opening quote. `String.raw` keeps its backslashes. */
const picture = (text: string): readonly string[] => text.split("\n").slice(1);

/** From house 1 up the hill. Each is nine columns wide, and ends with its porch and its door. */
const HOUSES = [
  String.raw`
   .-.
  /   \
 ( [+] )
.'     '.
|[+] [+]|
|=======|
|.-. [+]|
||_|____|`,
  String.raw`
    ^  _
   / \| |
  /[+]\ |
 /_____\|
|[+]X[+]|
|/_\|/_\|
|.-. [+]|
||_|____|`,
  String.raw`
      A
     / \
 ___/___\
/___|[+]|
|[+]|[+]|
|:_:|_:_|
|.-. [+]|
||_|____|`,
  `
    _
  _| |_
_| [+] |_
|_:___:_|
|[+] [+]|
|__:_:__|
|.-. [+]|
||_|____|`,
  String.raw`
 _  ^
| |/ \
| /[+]\
|/_____\
|[+]X[+]|
|/_\|/_\|
|[+] .-.|
|____|_||`,
  String.raw`
   .-.
  /   \
 ( [+] )
.'     '.
|[+] [+]|
|HHHHHHH|
|.-. [+]|
||_|____|`,
  String.raw`
 _     _
/_\___/_\
| |[+]| |
|_:___:_|
|[+] [+]|
|_/_|_\_|
|[+] .-.|
|____|_||`,
].map(picture);

export const HOUSE_WIDTH = 9;
export const HOUSE_HEIGHT = 8;

/** The row of a house that a garland hangs on. */
export const GARLAND_ROW = 5;
export const GARLAND = "o~*~o~*~o";

export function housePicture(number: number): readonly string[] {
  return itemAt(HOUSES, number - 1);
}

/** He leaves the door open behind him. */
export function withOpenDoor(row: string): string {
  return row.replace(/^\|\|_\|/, "||#|").replace(/\|_\|\|$/, "|#||");
}
