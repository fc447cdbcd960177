import { render } from "preact";

render(<h1>Mancala</h1>, document.body);
