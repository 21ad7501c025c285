import { OpenHistory } from "./history/open.jsx";

export const EarlierWork = () => <OpenHistory place="solve" />;
