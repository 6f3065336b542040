// These forms say what the page shows. After Back, a browser would leave them as they were last edited.
addEventListener("pageshow", () => document.querySelectorAll("form.filters").forEach(form => form.reset()));
