import { catalogue } from "#bridge";
import { Chip } from "../../board/chip.jsx";

/** @param {{value: number}} props */
export const Value = ({ value }) => <Chip values={catalogue.problems.rectangles.values} value={value} />;
