export type Style = "bold" | "dim" | "red" | "green" | "yellow" | "cyan";

export type Span = string | { text: string; style?: Style };

const styled = (style: Style) => (text: string) => ({ text, style });

export const bold = styled("bold");
export const dim = styled("dim");
export const red = styled("red");
export const green = styled("green");
export const yellow = styled("yellow");
export const cyan = styled("cyan");
