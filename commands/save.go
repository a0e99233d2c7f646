package commands

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"warren/model"
	"warren/model/english"
)

var saveFile = arg("FILE", fileType).optional().described("where to; by default, the file that the object came from")

// foreignEndings promise other formats: code, graphs, data, documents, pictures and media, archives and programs.
var foreignEndings = strings.Fields(`
	.java .class .py .pyc .ipynb .c .h .cc .cpp .hpp .cs .go .rs .js .mjs .jsx .ts .tsx .kt .scala .swift .rb .php .pl .lua
	.r .rmd .m .jl .hs .ml .rkt .dart .sql .css .sh .bash .zsh .bat .cmd .ps1
	.graphml .gml .gv .gexf .gxl .gdf .net .pajek .tgf .dimacs .gr .mtx .g6 .edges .edgelist .adjlist .mmd .puml .drawio .map .lay
	.tsv .tab .psv .xml .yaml .yml .toml .ini .jsonl .ndjson .json5 .geojson .npy .npz .mat .pkl .pickle .rds .rdata .h5 .hdf5
	.parquet .feather .arrow .db .sqlite .sqlite3
	.xls .xlsx .xlsm .xlsb .ods .numbers .doc .docx .odt .rtf .pages .ppt .pptx .odp .key .pdf .ps .eps .epub .tex .md .markdown
	.rst .adoc .typ .html .htm .xhtml
	.jpg .jpeg .bmp .tif .tiff .webp .ico .heic .avif .apng .svgz .psd .pbm .pgm .ppm .mp3 .wav .mp4 .mov .avi .mkv .webm
	.zip .tar .gz .tgz .bz2 .xz .zst .7z .rar .jar .iso .dmg .exe .dll .so .wasm`)

var saveCommands = []command{{
	name: "save", summary: "write the current object, or the whole session, to a file",
	detail: "The ending picks the format: .json, .csv for plans and parties, .warren for the whole session with its games, " +
		"and otherwise the course's own. " +
		"A file is replaced without --force only if the object came from it, it has not changed since, and nothing in " +
		"it would be lost.",
	args: []parameter{saveFile}, options: []parameter{forceFlag},
	examples: []string{"save mine.txt", "save plan.csv --in plan1", "save class.warren"},
	run:      on(save),
}}

func save(c *call, content model.Content) (Result, error) {
	o, disk := c.object, &c.shell.disk
	path := saveFile.or(c, cmp.Or(disk.Home(o), filepath.Base(o.Name)+".txt"))
	ending := strings.ToLower(filepath.Ext(path))
	if slices.Contains(pictureEndings, ending) {
		return nil, fmt.Errorf("save writes files that load again; for a picture, use: export %s", path)
	}
	if slices.Contains(foreignEndings, ending) {
		return nil, fmt.Errorf("%s is the ending of a format that save does not write; save as .txt, .csv, .json or .warren", ending)
	}
	file, err := model.PrepareSave(path, c.session, o)
	if err == nil {
		err = c.permitWrite(path)
	}
	if err == nil {
		err = disk.Write(file, forceFlag.given(c))
	}
	switch {
	case err != nil:
		return nil, err
	case ending == model.SessionEnding:
		return saved{path, say("Saved the session, %s, to %s.", english.Count(len(file.Objects), "object"), path)}, nil
	case file.DropsPlayers:
		c.notef("a layout has no place for players, so %s still counts as unsaved; a .json or .warren file keeps them", o.Name)
	case o.HasPlayers() && o.Game.Line.Plies > 0:
		c.notef("the game so far is not part of a %s's file; a .warren file keeps it", content.Kind())
	}
	return saved{path, say("Saved %s to %s.", o.Name, path)}, nil
}
