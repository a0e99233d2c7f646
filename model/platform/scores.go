package platform

import (
	"bytes"
	"crypto/sha256"
	"encoding/csv"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"warren/model/spreadsheet"
	"warren/model/text"
)

var scoresHeader = []string{"submission", "id", "name", "late", "points", "out_of", "perfect", "faults"}

// ScoresCSV has a row a student. The points are blank, never 0, after an Obstacle.
func ScoresCSV(marks []Mark, points float64) []byte { return writeScores(merge(nil, marks, points)) }

// MergeScores replaces these students' rows in a scores.csv and keeps the others. It reports whether warren wrote old.
func MergeScores(old []byte, marks []Mark, points float64) ([]byte, bool) {
	rows, err := csv.NewReader(text.Decode(bytes.NewReader(old))).ReadAll()
	if err != nil || len(rows) == 0 || !slices.Equal(rows[0], scoresHeader) {
		return nil, false
	}
	return writeScores(merge(rows[1:], marks, points)), true
}

func merge(old [][]string, marks []Mark, points float64) [][]string {
	rows, replaceable := old, map[[2]string]int{}
	for i, r := range old {
		replaceable[whose(r)] = i
	}
	for _, m := range marks {
		r := scoresRow(m, points)
		if i, ok := replaceable[whose(r)]; ok {
			rows[i] = r
			delete(replaceable, whose(r))
		} else {
			rows = append(rows, r)
		}
	}
	return rows
}

// whose prefers the id and name to the submission's name, which changes when a namesake is graded too.
func whose(r []string) [2]string {
	if r[1] != "" {
		return [2]string{r[1], r[2]}
	}
	return [2]string{"", r[0]}
}

func scoresRow(m Mark, points float64) []string {
	var faults []string
	for _, c := range m.Checks {
		if c.Fault != "" && !slices.Contains(faults, c.Fault) {
			faults = append(faults, c.Fault)
		}
	}
	earned, perfect := decimal(m.Points(points)), strconv.FormatBool(m.IsPerfect())
	if m.Obstacle != nil {
		earned, perfect, faults = "", "", []string{"not marked: " + m.Obstacle.Error()}
	}
	r := []string{m.Submission, m.ID, m.Name, strconv.FormatBool(m.Late), earned, decimal(points), perfect, strings.Join(faults, "; ")}
	for i := range r {
		r[i] = spreadsheet.Defuse(r[i])
	}
	return r
}

func writeScores(rows [][]string) []byte {
	var data bytes.Buffer
	csv.NewWriter(&data).WriteAll(slices.Insert(rows, 0, scoresHeader)) // to memory, which cannot fail
	return spreadsheet.Marked(data.Bytes())
}

var (
	notPlain   = regexp.MustCompile(`[^a-z0-9_]+`)
	deviceName = regexp.MustCompile(`^(con|prn|aux|nul|com\d|lpt\d|)$`) // which Windows keeps, whatever follows the dot
)

// FeedbackName is a file name for a student's page. Where it is not just the submission's name, a hash keeps it apart
// from the others, even on a disk that ignores case.
func FeedbackName(s Student) string {
	stem := strings.Trim(notPlain.ReplaceAllString(strings.ToLower(s.Submission+" "+s.ID), "-"), "-")
	stem = stem[max(0, len(stem)-60):] // the end of a path says most
	if stem = strings.TrimLeft(stem, "-"); deviceName.MatchString(stem) {
		stem = "student" + stem
	}
	if stem == s.Submission && s.ID == "" {
		return stem + ".html"
	}
	hash := sha256.Sum256(fmt.Appendf(nil, "%q%q", s.Submission, s.ID))
	return fmt.Sprintf("%s.%x.html", stem, hash[:5])
}
