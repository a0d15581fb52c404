import MarkdownIt from "markdown-it";

const markdown = new MarkdownIt({ linkify: true, typographer: true }).disable("image").use((md) => {
  md.renderer.rules.strong_open = () => '<strong class="loud">';
});

export const subject = async (text) => markdown.render(text);

export const probe = (handler) => handler('**"Tea"** &copy; at https://example.com ![x](y)');
