require("extended").extras.push("plugin");
