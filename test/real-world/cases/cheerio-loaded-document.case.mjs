import * as cheerio from "cheerio";

const $ = cheerio.load('<ul id="menu"><li class="hot">tea</li></ul>');

export const subject = async (item) => {
  $("#menu").append(cheerio.load(`<li>${item}</li>`)("li"));
  return [$("li.hot").text(), $("#menu").html()];
};

export const probe = (handler) => handler("jam");
