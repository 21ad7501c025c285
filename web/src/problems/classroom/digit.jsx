import { catalogue } from "#bridge";
import { Chip } from "../../board/chip.jsx";

/** @param {{digit: number}} props */
export const Digit = ({ digit }) => <Chip values={catalogue.problems.classroom.values} value={digit} />;
