// This package has dependencies of its own, which under pnpm it can only find through links.
import { capitalCase } from "change-case";

export const load = ({ params }) => ({ name: capitalCase(params.name) });
