// The addresses of one pupil's board.

/** @import { PupilBoard } from "../game/clients/replies.js" */

/** @param {PupilBoard} board */
export const reviewAddress = ({ homework, item, seat }) => `/review/homework/${homework}/${item}/${seat}`;

/** @param {PupilBoard} board */
export const projectorAddress = ({ homework, item, seat }) =>
  `/homework/${homework}?item=${item}&seat=${seat}`;
