package org.flagstar.app.browser;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.flagstar.app.Studios;
import org.flagstar.app.server.LocalServer;
import org.openqa.selenium.By;
import org.openqa.selenium.Point;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.interactions.PointerInput;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** Chromium beside a running site, worked as a person would: by real pointer and key events. It knows no page. */
final class Browser implements AutoCloseable {
    private static final Pattern REQUEST = Pattern.compile("\"Network\\.requestWillBeSent\".*?\"url\":\"([^\"]*)\"");

    private final ChromeDriver driver;
    private final LocalServer site;
    private PointerInput.Kind pointer = PointerInput.Kind.MOUSE;

    private Browser(ChromeDriver driver, LocalServer site) {
        this.driver = driver;
        this.site = site;
    }

    static Browser start() {
        try {
            return new Browser(
                    Chromium.start(), LocalServer.start(0, Studios.in(Path.of(System.getProperty("java.io.tmpdir")))));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A desktop with a mouse, and without animation, so that a page is at rest after each step. */
    void reset() {
        driver.resetInputState();
        emulate(1200, 900, PointerInput.Kind.MOUSE);
        preferMotion("reduce");
    }

    void usePhone() {
        usePhone(360, 640);
    }

    void usePhone(int width, int height) {
        emulate(width, height, PointerInput.Kind.TOUCH);
    }

    void useWindow(int width, int height) {
        emulate(width, height, PointerInput.Kind.MOUSE);
    }

    void preferMotion(String preference) {
        driver.executeCdpCommand(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-reduced-motion", "value", preference))));
    }

    private void emulate(int width, int height, PointerInput.Kind kind) {
        pointer = kind;
        boolean phone = kind == PointerInput.Kind.TOUCH;
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", phone));
        driver.executeCdpCommand("Emulation.setTouchEmulationEnabled", Map.of("enabled", phone));
    }

    /** Loads a whole address, or a path of the site, afresh. */
    void open(String address) {
        String whole = address.contains("://") ? address : site.address() + address;
        if (whole.contains("#")) {
            // A change after the # alone would keep the old page and its state.
            driver.get(site.address().toString());
        }
        takeRequests();
        driver.get(whole);
    }

    void reload() {
        driver.navigate().refresh();
    }

    void back() {
        driver.navigate().back();
    }

    void tapTwice(Point spot) {
        actions().moveToLocation(spot.x, spot.y).click().click().perform();
    }

    String address() {
        return (String) run("return location.href");
    }

    void enterFrame() {
        driver.switchTo().frame(0);
    }

    WebElement find(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    /** The text that shows; empty for a hidden element. */
    String text(String selector) {
        return find(selector).getText();
    }

    List<String> attributes(String selector, String name) {
        return driver.findElements(By.cssSelector(selector)).stream()
                .map(element -> element.getDomAttribute(name))
                .toList();
    }

    /** In pixels from the corner of the page. */
    Point centre(String selector) {
        var box = find(selector).getRect();
        return new Point(box.x + box.width / 2, box.y + box.height / 2);
    }

    /** Clicks or taps whatever is on top at the middle of each element, in turn. */
    void click(String... selectors) {
        Actions clicks = actions();
        for (String selector : selectors) {
            clicks.click(find(selector));
        }
        clicks.perform();
    }

    /** Presses on an element, moves by each offset in turn, and lets go. */
    void drag(String selector, Point... offsets) {
        finishDrag(actions().clickAndHold(find(selector)), offsets);
    }

    /** Presses at a place in the window, moves by each offset in turn, and lets go. */
    void drag(Point from, Point... offsets) {
        finishDrag(actions().moveToLocation(from.x, from.y).clickAndHold(), offsets);
    }

    private static void finishDrag(Actions drag, Point... offsets) {
        for (Point offset : offsets) {
            drag.moveByOffset(offset.x, offset.y);
        }
        drag.release().perform();
    }

    /** Replaces the text of a field. */
    void type(String selector, String text) {
        find(selector).clear();
        find(selector).sendKeys(text);
    }

    /** Drags files in from outside the browser. */
    void drop(Path... files) {
        Map<String, Object> data = Map.of(
                "items",
                List.of(),
                "files",
                Stream.of(files).map(Path::toString).toList(),
                "dragOperationsMask",
                1);
        for (String type : List.of("dragEnter", "dragOver", "drop")) {
            driver.executeCdpCommand("Input.dispatchDragEvent", Map.of("type", type, "x", 100, "y", 100, "data", data));
        }
    }

    /** Clicks an element, and returns once the browser has saved a file under this path. */
    Path download(String selector, Path file) throws InterruptedException {
        driver.executeCdpCommand(
                "Browser.setDownloadBehavior",
                Map.of("behavior", "allow", "downloadPath", file.getParent().toString()));
        find(selector).click();
        // The count only turns a hang into a failure.
        for (int look = 0; look < 3000 && file.toFile().length() == 0; look++) {
            Thread.sleep(20);
        }
        return file;
    }

    /** Types wherever the focus is. */
    void press(CharSequence... keys) {
        new Actions(driver).sendKeys(keys).perform();
    }

    void pressWith(CharSequence modifier, CharSequence key) {
        new Actions(driver).keyDown(modifier).sendKeys(key).keyUp(modifier).perform();
    }

    WebElement focused() {
        return driver.switchTo().activeElement();
    }

    Object run(String script) {
        return driver.executeScript(script);
    }

    /** Looks on every frame until a JavaScript condition holds; the driver's limit on scripts ends a hang. */
    void waitUntil(String condition) {
        driver.executeAsyncScript("const done = arguments[0]; (function look() { (" + condition
                + ") ? done() : requestAnimationFrame(look); })();");
    }

    /** What has been asked for since the page was opened, the page itself included. */
    List<String> takeRequests() {
        return driver.manage().logs().get(LogType.PERFORMANCE).getAll().stream()
                .map(entry -> REQUEST.matcher(entry.getMessage()))
                .filter(Matcher::find)
                .map(request -> request.group(1))
                .filter(address -> !address.startsWith("data:") && !address.startsWith("blob:"))
                .toList();
    }

    /** With warnings, and with whatever a page's security policy blocked. */
    List<String> takeConsoleErrors() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .filter(entry -> entry.getLevel().intValue() >= Level.WARNING.intValue())
                .map(LogEntry::getMessage)
                .toList();
    }

    private Actions actions() {
        return new Actions(driver, Duration.ZERO).setActivePointer(pointer, pointer.name());
    }

    @Override
    public void close() {
        try (site) {
            driver.quit();
        }
    }
}
